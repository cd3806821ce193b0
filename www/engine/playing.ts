import { split } from './exploring.js';
import { runJob } from './job.js';
import { runTask } from './pool.js';
import type { Job, Puzzle, Solution, Square } from './types.js';
import { BRIEF_MS } from './walk.js';
import { type Open, wasm } from './wasm.js';

export interface Advice {
  /** A smallest set of up to three, or else a set with no needless member. */
  lift: Square[];
  /** The queens who then fill the board, pinned ones included, the most constrained first. */
  add: Square[];
}

export interface Recipe {
  clues: 'pinned' | 'blocked';
  /** From 0 for easy to 2. */
  level: number;
  seed: number;
}

/** Any one solution, quickly, or undefined if there is none. */
export async function complete(puzzle: Puzzle, job: Job = {}): Promise<Solution | undefined> {
  const open = wasm().openSquares(puzzle);
  const advice = await runJob(job, (job) => advise(open, [], job));
  return advice?.add.sort(([a], [b]) => a - b).map(([, col]) => col);
}

/** @internal Undefined if the puzzle has no solution, whichever queens are lifted. */
export async function advise(open: Open, placed: Square[], job: Job): Promise<Advice | undefined> {
  let counsel = wasm().advise(BRIEF_MS, open, placed, new Float64Array());
  while (counsel.cursor)
    counsel = await runTask(job, 'advise', open, placed, Float64Array.from(counsel.cursor));
  const { lift, add } = counsel;
  return lift && add && { lift, add };
}

export function clashes(n: number, queens: Square[]): Square[][] {
  return split(wasm().clashes(n, queens), 2);
}

/** The squares to pin or to block, for a puzzle with exactly one solution. */
export function challenge(n: number, { clues, level, seed }: Recipe, job: Job): Promise<Square[]> {
  return runTask(job, 'challenge', n, clues === 'pinned', level, seed);
}
