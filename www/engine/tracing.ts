// Moves through a backtracking search and describes its steps, without holding up the page.

import { ALGORITHM_TRAITS, ALGORITHMS } from './generated/constants.js';
import { nextTurn } from './host.js';
import { CALLER_SLICE_MS, runSlice } from './pool.js';
import type { Algorithm, Job, Square } from './types.js';
import { BRIEF_MS } from './walk.js';
import {
  type Exclusion,
  type Mistake,
  type Node,
  type Pointer,
  type Reached,
  type Reasons,
  type Snapshot,
  type Target,
  type TracePoint,
  type Viewport,
  type Watch,
  wasm,
} from './wasm.js';

/** Up to this size a whole search takes a few milliseconds. */
const MAX_MEASURED_AT_ONCE = 9;

type Traits = (typeof ALGORITHM_TRAITS)[number];

export const traitsOf = (algorithm: Algorithm): Traits =>
  ALGORITHM_TRAITS[ALGORITHMS.indexOf(algorithm)] as Traits;

export const snapshotAt = (point: TracePoint): Snapshot => wasm().snapshot(point);

export const reasonsAt = (point: TracePoint): Reasons => wasm().reasons(point);

export const watchAt = (point: TracePoint, pointer?: Pointer): Watch =>
  wasm().watch(point, pointer);

export const treeAt = (point: TracePoint, viewport: Viewport): Node => wasm().tree(point, viewport);

/** What keeps a queen off a square of a row that has none. */
export const exclusionOf = (point: TracePoint, square: Square): Exclusion | undefined =>
  wasm().exclusionOf(point, square);

/** The next placement or removal, or the solution that it completes. */
export const nextMove = (point: TracePoint): Reached => wasm().nextMove(point);

/** Undefined if the guess is the next move. Without a square, the guess is to backtrack. */
export const judge = (point: TracePoint, guess?: Square): Mistake | undefined =>
  wasm().judge(point, guess);

/** The steps at which solutions are found. It needs the search's length to be known. */
export const solutionSteps = (search: TracePoint): Uint32Array => wasm().solutionSteps(search);

/** The last step's number, if that is found in a moment. */
export const lengthBriefly = (search: TracePoint): number | undefined =>
  wasm().extendCheckpoints(search.board.n <= MAX_MEASURED_AT_ONCE ? Infinity : BRIEF_MS, search);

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
