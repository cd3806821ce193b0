import { stage } from '../engine/counting.js';
import { classesAmong, imagesOf } from '../engine/exploring.js';
import { MAX_SIZE } from '../engine/generated/constants.js';
import { countInParts } from '../engine/spread.js';
import type { Job, Solution } from '../engine/types.js';
import { viewerWasm } from '../engine/wasm/viewer.js';
import {
  checkColumns,
  checkCountable,
  checkCountableSize,
  checkPuzzle,
  mustBe,
} from './arguments.js';
import { runJob } from './job.js';

/** Returns a solution's distinct rotations and reflections, starting with the solution itself. */
export function symmetries(solution: Solution): Solution[] {
  const columns = checkColumns('solution', solution);
  if (
    columns &&
    viewerWasm().isSolution(viewerWasm().openSquares(checkPuzzle(columns.length)), columns)
  )
    return imagesOf(columns).map(([, image]) => image);
  const allowed = `the columns of 1 to ${MAX_SIZE} queens of whom none attacks another`;
  throw new RangeError(mustBe('solution', allowed, solution));
}

/** The fraction of `countFundamental`'s progress that is spent on counting all the solutions. */
const TOTAL_SHARE = 0.98;

/**
 * Counts the solutions, treating those that are rotations or reflections of each other as one.
 * @param n 1 to 20
 */
export async function countFundamental(n: number, job: Job = {}): Promise<number> {
  const open = checkCountable(checkCountableSize(n));
  return runJob(job, async (job) =>
    classesAmong(n, await countInParts(open, stage(job, 0, TOTAL_SHARE)), job),
  );
}
