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
 * A board size from 1 to 32, or a board with queens pinned in place and squares that take no
 * queen. A blocked square stops no attack.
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
   * The state after a step, from 0 for the start; undefined past the end. For n above 12, the step
   * must be within a million of the start or of the latest one that was asked for.
   */
  at(step: number): Snapshot | undefined;
}

export interface Snapshot {
  event: 'start' | 'reject' | 'place' | 'remove' | 'solution';
  /** Where a queen was refused, put down or taken back. */
  square?: Square;
  /** The queen who was found to attack a rejected square. A blocked square has none. */
  attacker?: Square;
  /** After the step, sorted by row, with the pinned ones. */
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
  /** For people: how the text was read, what was assumed, and any line that was left out. */
  reading: string;
}

/** What is wrong with one board. */
export interface Fault {
  /** Where it starts in the text, from 1. */
  line: number;
  /** Up to 500. */
  attacks: [Square, Square][];
  /** Up to 100. */
  emptyRows: number[];
}

/** A usual mistake that would give just this answer. A later release may know more. */
export type Bug = (typeof BUGS)[number];

/** `unjudged` means that a person should look: the reason says what is unclear. */
export type Outcome = (typeof OUTCOMES)[number];

/** An online judge's problem, or one of the plain tasks. */
export type ProblemId = (typeof PROBLEMS)[number]['id'] | (typeof WANTS)[number];

/** What a text was asked to give. Pins and blocks need `n`. */
export interface Task {
  /** Up to 1,000,000. By default it is the size of the text's boards. */
  n?: number;
  /** Every solution once, which is the default; any one; or their number. */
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
  /** Whether the text does its task. Without one: has every solution once, and nothing else. */
  outcome: Outcome;
  /** True only if `outcome` is `'correct'`. */
  correct: boolean;
  /** Why, for people. Only with a task, or if it is unjudged. */
  reason?: string;
  /** Distinct solutions. */
  right: number;
  wrong: number;
  /** Solutions that came before. */
  repeated: number;
  /** Null where it is not counted: for n above 16, or if not all are wanted. */
  missing: number | null;
  bug: Bug | null;
  /** Up to 100 of each. */
  firstWrong: Fault[];
  firstMissing: Solution[];
}

/** What the element's `run()` gives. */
export interface Diagnosis {
  outcome: Outcome;
  /** True only if `outcome` is `'correct'`. */
  correct: boolean;
  /** Only if it is incorrect. */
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

/** Of a local search. A method ignores those of the others. */
export interface Settings {
  /** By default `'min-conflicts'`. */
  method?: Method;
  /** From 0 to 2^32 − 1; by default 1. */
  seed?: number;
  /** A column for each row. By default it is drawn from the seed. */
  start?: number[];
  /** On steps; by default 1,000 for each row. */
  limit?: number;
  /** Hill climbing: how many moves in a row may leave the attacks as they are; by default 0. */
  sideways?: number;
  /** Hill climbing: how often it may start afresh; by default 0. */
  restarts?: number;
  /** Annealing: the first step's temperature; by default 2. */
  temperature?: number;
  /** Annealing: what each step multiplies the temperature by; by default 0.99. */
  cooling?: number;
  /** Genetic: the boards in a generation; by default 100. */
  population?: number;
  /** Genetic: the chance that a child has a queen moved; by default 0.8. */
  mutation?: number;
}

export interface LocalResult {
  solved: boolean;
  /** The last board's column in each row. */
  queens: number[];
  /** Its attacking pairs. */
  attacks: number;
  /** Moves over all restarts, or annealing's proposals, or generations. */
  steps: number;
}

export interface Trial extends Omit<LocalResult, 'queens'> {
  seed: number;
}
