// Reading a text, and sorting its boards into right, wrong and repeated.

import { openSquares } from '../board.js';
import { findSolutionAt } from '../counting.js';
import { MAX_LISTED_SIZE, MAX_SIZE, MAX_TEXT_BYTES } from '../generated/constants.js';
import { yieldToEventLoop } from '../host.js';
import { CALLER_SLICE_MS } from '../pool/pool.js';
import type { Bug, Job, Solution, Square } from '../types.js';
import { readerWasm } from '../wasm/reader.js';
import type {
  Checker,
  Choice,
  Decision,
  Facts,
  Fault,
  Passage,
  PuzzleData,
  ReadError,
  Summary,
  Task,
} from '../wasm/types.js';
import { WideBoard } from '../wide.js';

// Each of these amounts takes a few milliseconds.
export const CHARACTERS_PER_SLICE = 1 << 16;
const QUEENS_PER_SLICE = 1 << 15;

export interface Request {
  /** By default, the task is to list every solution, for a board of up to 32 rows. */
  task?: Task;
  choices?: Choice[];
}

/** There is an answer for each size of board in the text. */
export type ReadResult =
  { answers: [Answer, ...Answer[]]; error?: never } | { error: ReadError; answers?: never };

export const ANY_SIZE: Task = { n: undefined, want: 'all', pinned: [], blocked: [] };

let answerCount = 0;

/** A text's boards of one size, which stay in wasm memory until `free`. */
export class Answer {
  /** Unique among all answers. */
  readonly id: number = ++answerCount;
  /** `right`, `wrong` and `repeated` hold indices into the boards. */
  readonly summary: Summary;
  /** The puzzle, with the task's pins and blocks. Undefined if the board is too large to search. */
  readonly puzzle: PuzzleData | undefined;
  readonly #checker: Checker;
  #wide?: WideBoard;

  constructor(checker: Checker) {
    this.#checker = checker;
    this.summary = checker.summary();
    const { n, task } = this.summary;
    this.puzzle = n <= MAX_SIZE ? { n, pinned: task.pinned, blocked: task.blocked } : undefined;
  }

  /** Whether the text only describes a puzzle, and contains no answer. */
  get isPuzzle(): boolean {
    return this.summary.boards === 0 && this.summary.blocked.length > 0;
  }

  queens(index: number): Square[] {
    const numbers = this.#checker.queens(index);
    const queens: Square[] = [];
    for (let at = 0; at < numbers.length; at += 2)
      queens.push([numbers[at] as number, numbers[at + 1] as number]);
    return queens;
  }

  /** Returns a board that is too large for `queens`. */
  wide(index: number): WideBoard {
    this.#wide ??= new WideBoard(this.summary.n);
    const { n, wrong } = this.summary;
    return this.#wide.show(index, (board) =>
      board.fill(n, this.#checker.queens(index), wrong.includes(index)),
    );
  }

  passage(index: number): Passage {
    return this.#checker.passage(index);
  }

  fault(index: number, maxAttacks: number): Fault {
    return this.#checker.fault(index, maxAttacks);
  }

  /** Returns the line on which a solution first appears. */
  lineOf(solution: Solution): number | undefined {
    const index = this.#checker.find(solution);
    return index === undefined ? undefined : this.passage(index).line;
  }

  /** @param total how many solutions there are, if that is known */
  bug(total: number | undefined): Bug | undefined {
    return this.#checker.bug(total && total - this.summary.right.length);
  }

  decide(facts: Facts): Decision {
    return this.#checker.decide(facts);
  }

  /**
   * Returns how many solutions are missing, if the text should list them all and `total` is known.
   */
  missingCount(total: number | undefined): number | undefined {
    const { task, description, right } = this.summary;
    const listsAll = (task.want ?? 'all') === 'all' && description.form !== 'nothing';
    return total !== undefined && listsAll ? total - right.length : undefined;
  }

  /** Returns the solution at an index among those that are missing from the text. */
  async missing(index: number, job: Job): Promise<Solution> {
    const open = openSquares(this.puzzle as PuzzleData);
    const at = async (rank: number) => (await findSolutionAt(open, rank, job)) as Solution;
    const given = this.summary.right.length;
    let [low, high] = [index, index + given];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const solution = await at(middle);
      if (given * open.length > QUEENS_PER_SLICE) await yieldToEventLoop();
      job.signal?.throwIfAborted();
      if (middle - this.#checker.rightUpTo(solution) >= index) high = middle;
      else low = middle + 1;
    }
    return at(low);
  }

  free(): void {
    this.#checker.free();
    this.#wide?.free();
  }
}

export function free({ answers = [] }: { answers?: Answer[] }): void {
  for (const answer of answers) answer.free();
}

/** Reads the text in short steps, and yields the fraction that is done after each step. */
function* readingSteps(text: string, request: Request): Generator<number, ReadResult> {
  if (text.length > MAX_TEXT_BYTES) return { error: { kind: 'tooLong' } };
  const { task = ANY_SIZE, choices = [] } = request;
  const reader = new (readerWasm().TextReader)();
  let checkers: Checker[] = [];
  try {
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = start + 4 * CHARACTERS_PER_SLICE;
      // Do not split a surrogate pair.
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      const error = reader.add(text.slice(start, end));
      if (error) return { error };
      yield (0.1 * start) / text.length;
    }
    for (let share = 0; share < 1; ) {
      const progress = reader.scan(CHARACTERS_PER_SLICE / 2);
      if (progress.error) return { error: progress.error };
      share = progress.share;
      yield 0.1 + 0.8 * share;
    }
    const maxSize = request.task ? MAX_LISTED_SIZE : MAX_SIZE;
    let error = reader.settle({ task, choices, maxSize });
    yield 0.92;
    error ??= reader.finish();
    if (error) return { error };
    for (let checker = reader.take(); checker; checker = reader.take()) checkers.push(checker);
    for (const checker of checkers) {
      do yield 0.95;
      while (checker.judge(QUEENS_PER_SLICE));
    }
    const answers = checkers.map((checker) => new Answer(checker));
    checkers = [];
    return { answers: answers as [Answer, ...Answer[]] };
  } finally {
    for (const held of [reader, ...checkers]) held.free();
  }
}

export function readSync(text: string, request: Request): ReadResult {
  const steps = readingSteps(text, request);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Reads in time slices on this thread, because the boards are needed in its wasm memory. */
export async function readInSlices(text: string, request: Request, job: Job): Promise<ReadResult> {
  const steps = readingSteps(text, request);
  for (let since = performance.now(); ; ) {
    const step = job.signal?.aborted ? steps.throw(job.signal.reason) : steps.next();
    if (step.done) return step.value;
    if (performance.now() - since < CALLER_SLICE_MS) continue;
    job.onProgress?.(step.value);
    await yieldToEventLoop();
    since = performance.now();
  }
}
