import type {
  ALGORITHMS,
  BUGS,
  METHODS,
  OUTCOMES,
  PROBLEMS,
  TEXT_NOTATIONS,
  WANTS,
} from './generated/constants.js';

/** Rows and columns count from 0, with row 0 on top. */
export type Square = [row: number, col: number];

/** The queen's column in each row. */
export type Solution = number[];

/**
 * A board size from 1 to 32, or a board with pinned (fixed) queens and blocked squares, on which no
 * queen may be placed. Queens still attack across a blocked square.
 */
export type Puzzle = number | { n: number; pinned?: Square[]; blocked?: Square[] };

/** How a background computation runs. */
export interface Job {
  /** Stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with a fraction that rises to 1. */
  onProgress?(fraction: number): void;
  /** How many workers to use, from 0 to 64. With 0 it runs on the calling thread, in slices. */
  workers?: number;
}

export type Algorithm = (typeof ALGORITHMS)[number];

/** A search, step by step. */
export interface Trace {
  /** The last step's number. Undefined for n above 12. */
  length: number | undefined;
  /**
   * Returns the state after a step, where 0 is the start, or undefined past the end. For n above
   * 12, the step must be within a million steps of the start or of the previously requested step.
   */
  at(step: number): Snapshot | undefined;
}

export interface Snapshot {
  event: 'start' | 'reject' | 'place' | 'remove' | 'solution';
  /** The square where a queen was rejected, placed or removed. */
  square?: Square;
  /** The queen that was found to attack a rejected square. Undefined for a blocked square. */
  attacker?: Square;
  /** The queens after the step, including the pinned ones, sorted by row. */
  queens: Square[];
  placed: number;
  rejected: number;
  removed: number;
  solutions: number;
  /** The algorithm's own data after the step, by name. */
  variables: Record<string, number | boolean[] | number[] | number[][]>;
}

export type Notation = (typeof TEXT_NOTATIONS)[number] | 'svg' | 'latex';

export interface Parsed {
  n: number;
  /** Each board's queens, sorted by row, as the text has them: they may attack each other. */
  boards: Square[][];
  blocked: Square[];
  /** A human-readable note on how the text was parsed, what was assumed, and any skipped line. */
  reading: string;
}

/** What is wrong with one board. */
export interface Fault {
  /** The line on which the board starts in the text, counting from 1. */
  line: number;
  /** The pairs of queens that attack each other, up to 500. */
  attacks: [Square, Square][];
  /** The rows without a queen, up to 100. */
  emptyRows: number[];
}

/** A common bug that would produce exactly this answer. Later releases may add more. */
export type Bug = (typeof BUGS)[number];

/** `unjudged` means that a person should review the answer. The reason says what is unclear. */
export type Outcome = (typeof OUTCOMES)[number];

/** An online judge's problem, or one of the plain tasks. */
export type ProblemId = (typeof PROBLEMS)[number]['id'] | (typeof WANTS)[number];

/** The task that a text should answer. `pinned` and `blocked` require `n`. */
export interface Task {
  /** Up to 1,000,000. By default it is the size of the text's boards. */
  n?: number;
  /**
   * What to give: every solution once (the default), any one solution, or the number of solutions.
   */
  want?: (typeof WANTS)[number];
  pinned?: Square[];
  blocked?: Square[];
  /** An online judge's problem, such as `'cses-1624'`, in place of `want`, pins and blocks. */
  problem?: ProblemId | (string & {});
  /** The input that the program was given. Where that is only a size, it is the same as `n`. */
  input?: string;
}

export interface Verdict {
  n: number;
  reading: string;
  /**
   * Whether the text solves the task. The default task is to list each solution once, and no more.
   */
  outcome: Outcome;
  /** True only if `outcome` is `'correct'`. */
  correct: boolean;
  /**
   * A human-readable explanation. Present only if a task was given or the outcome is `unjudged`.
   */
  reason?: string;
  /** The number of distinct solutions. */
  right: number;
  wrong: number;
  /** The number of boards that repeat an earlier solution. */
  repeated: number;
  /** The number of missing solutions. Null for n above 16, or if the task does not ask for all. */
  missing: number | null;
  bug: Bug | null;
  /** This list and `firstMissing` each have up to 100 entries. */
  firstWrong: Fault[];
  firstMissing: Solution[];
}

/** The result of the element's `run()`. */
export interface Diagnosis {
  outcome: Outcome;
  /** True only if `outcome` is `'correct'`. */
  correct: boolean;
  /** Null unless the outcome is `'incorrect'`. */
  fault: null | {
    kind:
      | 'error'
      | 'endless'
      | 'shared-rows'
      | 'not-copied'
      | 'not-reset'
      | 'never-called'
      | 'shared-variable'
      | 'same-row'
      | 'off-board'
      | 'not-undone'
      | 'attacked'
      | 'incomplete'
      | 'skipped'
      | 'format'
      | 'other';
    step: number;
    /** The line to blame, from 1. */
    line?: number;
    variable?: string;
  };
}

export type Method = (typeof METHODS)[number];

/** The settings of a local search. Each method ignores the settings of the other methods. */
export interface Settings {
  /** By default `'min-conflicts'`. */
  method?: Method;
  /** From 0 to 2^32 − 1; by default 1. */
  seed?: number;
  /** The starting column of each row. By default it is generated from the seed. */
  start?: number[];
  /** The maximum number of steps; by default 1,000 for each row. */
  limit?: number;
  /**
   * Hill climbing: how many consecutive moves may leave the attack count unchanged; by default 0.
   */
  sideways?: number;
  /** Hill climbing: the maximum number of restarts; by default 0. */
  restarts?: number;
  /** Annealing: the first step's temperature; by default 2. */
  temperature?: number;
  /** Annealing: what each step multiplies the temperature by; by default 0.99. */
  cooling?: number;
  /** Genetic: the number of boards in a generation; by default 100. */
  population?: number;
  /** Genetic: the chance that a child has a queen moved; by default 0.8. */
  mutation?: number;
  /** Genetic: `'roulette'` chooses parents in proportion to fitness; by default `'tournament'`. */
  selection?: 'tournament' | 'roulette';
  /** Genetic: the first generation, as lists of columns. It replaces `population` and `start`. */
  parents?: number[][];
}

export interface LocalResult {
  solved: boolean;
  /** The queen's column in each row of the final board. */
  queens: number[];
  /** The number of attacking pairs on the final board. */
  attacks: number;
  /** The number of moves across all restarts, of proposals in annealing, or of generations. */
  steps: number;
}

export interface Trial extends Omit<LocalResult, 'queens'> {
  seed: number;
}

/** The `detail` of the element's `result` event. */
export interface Result {
  kind: 'lesson' | 'prediction';
  /** The name of a built-in lesson. */
  lesson?: string;
  /** How many questions or moves were right on the first try. */
  score: number;
  total: number;
  /** The text that the reader can copy or print. */
  text: string;
}
