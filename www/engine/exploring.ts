import { addTally } from './census.js';
import { runSlice } from './pool/pool.js';
import { countInParts } from './spread.js';
import type { Job, Solution } from './types.js';
import { SYNC_BUDGET_MS } from './walk.js';
import type { Filter, Images, Open } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** Up to this size the symmetric solutions are counted in a moment. */
const MAX_QUICK_SYMMETRY = 14;

export function split<T>(items: ArrayLike<T>, length: number): T[][] {
  const all = Array.from(items);
  return Array.from({ length: all.length / length }, (_, at) =>
    all.slice(at * length, (at + 1) * length),
  );
}

/** Each distinct image of a solution, with the symmetry that gives it. */
export const imagesOf = (solution: Solution): Images => viewerWasm().images(solution);

/** The number of classes among an empty board's solutions, if that takes only a moment. */
export function tryClassesSync(n: number, total: number): number | undefined {
  if (n > MAX_QUICK_SYMMETRY) return undefined;
  let unchanged = 0;
  for (let first = 0; first < n; first++) unchanged += viewerWasm().unchanged(0, n, first);
  return viewerWasm().classes(n, total, unchanged);
}

export async function classesAmong(n: number, total: number, job: Job): Promise<number> {
  const known = tryClassesSync(n, total);
  if (known !== undefined) return known;
  let unchanged = 0;
  for (let first = 0; first < n; first++)
    unchanged += await runSlice(job, viewerWasm, 'unchanged', n, first);
  return viewerWasm().classes(n, total, unchanged);
}

/** Counts the solutions that use each square, in reading order. */
export async function countBySquare(open: Open, job: Job): Promise<number[]> {
  const counts = new Float64Array(open.length ** 2);
  await countInParts(open, job, 'square', (report) => addTally(counts, report));
  return [...counts];
}

/** A stretch of a puzzle's solutions. */
export interface Excerpt {
  open: Open;
  filter: Filter;
  /** Empty for the start. */
  after: Solution;
  limit: number;
}

/** As many of the solutions as are found in `millis`, and whether that is all of them. */
export function tryListSync(
  { open, filter, after, limit }: Excerpt,
  millis = SYNC_BUDGET_MS,
): { solutions: Solution[]; isWhole: boolean } {
  const { columns, path } = viewerWasm().batch(millis, open, after, limit, filter);
  const solutions = split(columns, open.length);
  return { solutions, isWhole: !path || solutions.length === limit };
}

export async function list({ open, filter, after, limit }: Excerpt, job: Job): Promise<Solution[]> {
  let batch = viewerWasm().batch(SYNC_BUDGET_MS, open, after, limit, filter);
  let solutions = split(batch.columns, open.length);
  while (batch.path && solutions.length < limit) {
    batch = await runSlice(
      job,
      viewerWasm,
      'batch',
      open,
      batch.path,
      limit - solutions.length,
      filter,
    );
    solutions = solutions.concat(split(batch.columns, open.length));
  }
  return solutions;
}
