// Reading a text, and judging its boards as an answer to LeetCode 51.

import { solutionAt } from './counting.js';
import { MAX_TEXT_BYTES } from './generated/constants.js';
import { nextTurn } from './host.js';
import { CALLER_SLICE_MS } from './pool.js';
import type { Bug, Fault, Job, Solution, Square } from './types.js';
import {
  type Board,
  type Checker,
  type Choice,
  type ReadError,
  type Summary,
  wasm,
} from './wasm.js';

// Each is a few milliseconds of work.
export const CHARACTERS_AT_ONCE = 1 << 16;
const BOARDS_AT_ONCE = 1 << 12;

export type ReadResult = { answer: Answer; error?: never } | { error: ReadError; answer?: never };

/** A text's boards, which stay in wasm memory until `free`. */
export class Answer {
  /** `right`, `wrong` and `repeated` hold indices into the text's boards. */
  readonly summary: Summary;
  readonly puzzle: Board;
  readonly #checker: Checker;

  constructor(checker: Checker) {
    this.#checker = checker;
    this.summary = checker.summary();
    this.puzzle = { n: this.summary.n, pinned: [], blocked: this.summary.blocked };
  }

  /** Whether the text only sets a puzzle, and answers nothing. */
  get isPuzzle(): boolean {
    return this.summary.boards === 0 && this.puzzle.blocked.length > 0;
  }

  queens(index: number): Square[] {
    const numbers = this.#checker.queens(index);
    const queens: Square[] = [];
    for (let at = 0; at < numbers.length; at += 2)
      queens.push([numbers[at] as number, numbers[at + 1] as number]);
    return queens;
  }

  /** Where a board starts in the text, from 1. */
  line(index: number): number {
    return this.#checker.line(index);
  }

  fault(index: number, maxAttacks = 2 ** 31): Fault {
    return this.#checker.fault(index, maxAttacks);
  }

  /** The line on which a solution first comes. */
  lineOf(solution: Solution): number | undefined {
    const index = this.#checker.find(solution);
    return index === undefined ? undefined : this.line(index);
  }

  /** @param total how many solutions there are, if that is known */
  bug(total: number | undefined): Bug | undefined {
    return this.#checker.bug(total && total - this.summary.right.length);
  }

  /** The solution at an index among those that the text lacks. */
  async missing(index: number, job: Job): Promise<Solution> {
    const at = async (rank: number) => (await solutionAt(this.puzzle, rank, job)) as Solution;
    const given = this.summary.right.length;
    let [low, high] = [index, index + given];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const solution = await at(middle);
      if (given > BOARDS_AT_ONCE) await nextTurn();
      job.signal?.throwIfAborted();
      if (middle - this.#checker.rightUpTo(solution) >= index) high = middle;
      else low = middle + 1;
    }
    return at(low);
  }

  free(): void {
    this.#checker.free();
  }
}

/** Reads in short steps, and yields the share that is done after each. */
function* readingSteps(text: string, choices: Choice[]): Generator<number, ReadResult> {
  if (text.length > MAX_TEXT_BYTES) return { error: { kind: 'tooLong' } };
  const checker = new (wasm().Checker)();
  let answer: Answer | undefined;
  try {
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = start + 8 * CHARACTERS_AT_ONCE;
      // A surrogate pair stays together.
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      const error = checker.add(text.slice(start, end));
      if (error) return { error };
      yield (0.1 * start) / text.length;
    }
    for (let share = 0; share < 1; share = checker.scan(CHARACTERS_AT_ONCE))
      yield 0.1 + 0.8 * share;
    const error = checker.finish(choices);
    if (error) return { error };
    while (checker.judge(BOARDS_AT_ONCE)) yield 0.95;
    answer = new Answer(checker);
    return { answer };
  } finally {
    if (!answer) checker.free();
  }
}

export function readAtOnce(text: string, choices: Choice[]): ReadResult {
  const steps = readingSteps(text, choices);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** On this thread, since that is where the boards are needed. */
export async function readInSlices(text: string, choices: Choice[], job: Job): Promise<ReadResult> {
  const steps = readingSteps(text, choices);
  for (let since = performance.now(); ; ) {
    const step = job.signal?.aborted ? steps.throw(job.signal.reason) : steps.next();
    if (step.done) return step.value;
    if (performance.now() - since < CALLER_SLICE_MS) continue;
    job.onProgress?.(step.value);
    await nextTurn();
    since = performance.now();
  }
}
