import { addTally } from './census.js';
import { runSlice } from './pool/pool.js';
import { countInParts } from './spread.js';
import type { Job, Solution } from './types.js';
import { SYNC_BUDGET_MS } from './walk.js';
import type { Filter, Images, Open } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** Up to this size, the symmetric solutions are counted synchronously. */
const MAX_QUICK_SYMMETRY = 14;

export function split<T>(items: ArrayLike<T>, length: number): T[][] {
  const all = Array.from(items);
  return Array.from({ length: all.length / length }, (_, at) =>
    all.slice(at * length, (at + 1) * length),
  );
}

/** Returns each distinct rotation or reflection of a solution, with the symmetry that gives it. */
export const imagesOf = (solution: Solution): Images => viewerWasm().images(solution);

/** Returns the number of symmetry classes of an empty board, or undefined if that would be slow. */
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

/** A range of consecutive solutions of a puzzle. */
export interface Excerpt {
  open: Open;
  filter: Filter;
  /** The solution to continue after. Empty to start at the first solution. */
  after: Solution;
  limit: number;
}

/** Returns the solutions that are found within `millis`, and whether the excerpt is complete. */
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
