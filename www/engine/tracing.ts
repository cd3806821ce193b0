// Moves through a backtracking search and describes its steps, without holding up the page.

import { nextTurn } from './host.js';
import { CALLER_SLICE_MS, runSlice } from './pool.js';
import type { Job, Snapshot } from './types.js';
import { BRIEF_MS } from './walk.js';
import {
  type Node,
  type Pointer,
  type Reached,
  type Reasons,
  type Target,
  type TracePoint,
  type Viewport,
  type Watch,
  wasm,
} from './wasm.js';

/** Up to this size a whole search takes a few milliseconds. */
const MAX_MEASURED_AT_ONCE = 9;

export const snapshotAt = (point: TracePoint): Snapshot => wasm().snapshot(point);

export const reasonsAt = (point: TracePoint): Reasons => wasm().reasons(point);

export const watchAt = (point: TracePoint, pointer?: Pointer): Watch =>
  wasm().watch(point, pointer);

export const treeAt = (point: TracePoint, viewport: Viewport): Node => wasm().tree(point, viewport);

/** The steps at which solutions are found. It needs the search's length to be known. */
export const solutionSteps = (search: TracePoint): Uint32Array => wasm().solutionSteps(search);

/** The last step's number, if that is found in a moment. */
export const lengthBriefly = (search: TracePoint): number | undefined =>
  wasm().extendCheckpoints(search.n <= MAX_MEASURED_AT_ONCE ? Infinity : BRIEF_MS, search);

/** For a board that has checkpoints. It runs on this thread, which is where they are needed. */
export async function lengthInSlices(search: TracePoint, job: Job): Promise<number> {
  for (;;) {
    await nextTurn();
    job.signal?.throwIfAborted();
    const length = wasm().extendCheckpoints(CALLER_SLICE_MS, search);
    if (length !== undefined) return length;
  }
}

export const seekBriefly = (from: TracePoint, target: Target): Reached =>
  wasm().seek(BRIEF_MS, from, target);

/** Goes on in the pool until it arrives, and tells `onSlice` how far it has come. */
export async function seekInSlices(
  from: TracePoint,
  target: Target,
  job: Job,
  onSlice: (reached: Reached) => void,
): Promise<Reached> {
  let reached = seekBriefly(from, target);
  while (reached.arrival === 'outOfTime') {
    onSlice(reached);
    reached = await runSlice(job, 'seek', { ...from, cursor: reached.cursor }, target);
  }
  return reached;
}
