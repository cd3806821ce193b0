import {
  checkColumns,
  checkCountable,
  checkCountableSize,
  checkPuzzle,
  mustBe,
} from './arguments.js';
import { addTally } from './census.js';
import { MAX_SIZE } from './generated/constants.js';
import { runJob, stage } from './job.js';
import { runSlice } from './pool.js';
import { countInParts } from './spread.js';
import type { Job, Puzzle, Solution } from './types.js';
import { BRIEF_MS } from './walk.js';
import { type Filter, type Images, type Open, wasm } from './wasm.js';

/** Up to this size the symmetric solutions are counted in a moment. */
const MAX_QUICK_SYMMETRY = 14;
/** The share of a count of classes that goes to the total. */
const TOTAL_SHARE = 0.98;

/** @internal */
export function split<T>(items: ArrayLike<T>, length: number): T[][] {
  const all = Array.from(items);
  return Array.from({ length: all.length / length }, (_, at) =>
    all.slice(at * length, (at + 1) * length),
  );
}

/** @internal Each distinct image of a solution, with the symmetry that gives it. */
export const imagesOf = (solution: Solution): Images => wasm().images(solution);

/** A solution's distinct turns and reflections, itself first. */
export function symmetries(solution: Solution): Solution[] {
  const columns = checkColumns('solution', solution);
  if (columns && wasm().isSolution(wasm().openSquares(checkPuzzle(columns.length)), columns))
    return imagesOf(columns).map(([, image]) => image);
  const allowed = `the columns of 1 to ${MAX_SIZE} queens of whom none attacks another`;
  throw new RangeError(mustBe('solution', allowed, solution));
}

/**
 * The number of solutions, with those that are turns or reflections of each other counted once.
 * @param n 1 to 20
 */
export async function countFundamental(n: number, job: Job = {}): Promise<number> {
  const open = checkCountable(checkCountableSize(n));
  return runJob(job, async (job) =>
    classesAmong(n, await countInParts(open, stage(job, 0, TOTAL_SHARE)), job),
  );
}

/** @internal The number of classes among an empty board's solutions, if that takes only a moment. */
export function classesBriefly(n: number, total: number): number | undefined {
  if (n > MAX_QUICK_SYMMETRY) return undefined;
  let unchanged = 0;
  for (let first = 0; first < n; first++) unchanged += wasm().unchanged(0, n, first);
  return wasm().classes(n, total, unchanged);
}

/** @internal */
export async function classesAmong(n: number, total: number, job: Job): Promise<number> {
  const known = classesBriefly(n, total);
  if (known !== undefined) return known;
  let unchanged = 0;
  for (let first = 0; first < n; first++) unchanged += await runSlice(job, 'unchanged', n, first);
  return wasm().classes(n, total, unchanged);
}

/**
 * How many solutions use each square, by row and column.
 * @param puzzle an empty board up to 20, or a board of any size with pins or blocks
 */
export async function heatmap(puzzle: Puzzle, job: Job = {}): Promise<number[][]> {
  const open = checkCountable(puzzle);
  const heat = new Float64Array(open.length ** 2);
  await runJob(job, (job) => countInParts(open, job, 'square', (report) => addTally(heat, report)));
  return split(heat, open.length);
}

/** @internal A stretch of a puzzle's solutions. */
export interface Excerpt {
  open: Open;
  filter: Filter;
  /** Empty for the start. */
  after: Solution;
  limit: number;
}

/** @internal As many of the solutions as are found in `millis`, and whether that is all of them. */
export function listBriefly(
  { open, filter, after, limit }: Excerpt,
  millis = BRIEF_MS,
): { solutions: Solution[]; isWhole: boolean } {
  const { columns, path } = wasm().batch(millis, open, after, limit, filter);
  const solutions = split(columns, open.length);
  return { solutions, isWhole: !path || solutions.length === limit };
}

/** @internal */
export async function list({ open, filter, after, limit }: Excerpt, job: Job): Promise<Solution[]> {
  let batch = wasm().batch(BRIEF_MS, open, after, limit, filter);
  let solutions = split(batch.columns, open.length);
  while (batch.path && solutions.length < limit) {
    batch = await runSlice(job, 'batch', open, batch.path, limit - solutions.length, filter);
    solutions = solutions.concat(split(batch.columns, open.length));
  }
  return solutions;
}
