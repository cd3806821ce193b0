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

/** A solution's distinct turns and reflections, itself first. */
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

/** The share of a count of classes that goes to the total. */
const TOTAL_SHARE = 0.98;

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
