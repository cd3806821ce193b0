// Moves through a backtracking search and describes its steps, without blocking the page.

import { yieldToEventLoop } from './host.js';
import { CALLER_SLICE_MS, runSlice } from './pool/pool.js';
import type { Job, Square } from './types.js';
import { SYNC_BUDGET_MS } from './walk.js';
import { searchWasm } from './wasm/search.js';
import type {
  Exclusion,
  Mistake,
  Node,
  Pointer,
  Reasons,
  SearchOverlay,
  Snapshot,
  Target,
  TracePoint,
  TraceSeek,
  Viewport,
  Watch,
} from './wasm/types.js';

/** Up to this size a whole search takes a few milliseconds. */
const MAX_SYNC_TRACE_SIZE = 9;

export const snapshotAt = (point: TracePoint): Snapshot => searchWasm().snapshot(point);

export const reasonsAt = (point: TracePoint): Reasons => searchWasm().reasons(point);

/** @param base the number of the first row and column */
export const watchAt = (point: TracePoint, base: number, pointer?: Pointer): Watch =>
  searchWasm().watch(point, base, pointer);

export const treeAt = (point: TracePoint, viewport: Viewport): Node =>
  searchWasm().tree(point, viewport);

/** Returns why no queen can be placed on a square in an empty row. */
export const exclusionOf = (point: TracePoint, square: Square): Exclusion | undefined =>
  searchWasm().exclusionOf(point, square);

/** The next placement or removal, or the solution that it completes. */
export const nextMove = (point: TracePoint): TraceSeek => searchWasm().nextMove(point);

/**
 * Returns the mistake in a guess at the next move, or undefined if the guess is right. Omit the
 * square to guess that the search backtracks.
 */
export const judge = (point: TracePoint, guess?: Square): Mistake | undefined =>
  searchWasm().judge(point, guess);

/** Returns the steps at which solutions are found. The search's length must already be known. */
export const solutionSteps = (search: TracePoint): Uint32Array =>
  searchWasm().solutionSteps(search);

/**
 * Returns the last step's number, or undefined if it is not found within the synchronous budget.
 */
export const tryLengthSync = (search: TracePoint): number | undefined =>
  searchWasm().extendCheckpoints(
    search.board.n <= MAX_SYNC_TRACE_SIZE ? Infinity : SYNC_BUDGET_MS,
    search,
  );

/**
 * Finds the last step's number, for a board small enough to have checkpoints. It runs on this
 * thread, because the checkpoints are needed here.
 */
export async function lengthInSlices(search: TracePoint, job: Job): Promise<number> {
  for (;;) {
    await yieldToEventLoop();
    job.signal?.throwIfAborted();
    const length = searchWasm().extendCheckpoints(CALLER_SLICE_MS, search);
    if (length !== undefined) return length;
  }
}

export const trySeekSync = (from: TracePoint, target: Target): TraceSeek =>
  searchWasm().seek(SYNC_BUDGET_MS, from, target);

/** Seeks to the target in the worker pool, and calls `onSlice` with each position on the way. */
export async function seekInSlices(
  from: TracePoint,
  target: Target,
  job: Job,
  onSlice: (reached: TraceSeek) => void,
): Promise<TraceSeek> {
  let reached = trySeekSync(from, target);
  while (reached.arrival === 'outOfTime') {
    onSlice(reached);
    reached = await runSlice(job, searchWasm, 'seek', { ...from, cursor: reached.cursor }, target);
  }
  return reached;
}

/** What the board shows at this point of the search. */
export const overlayAt = (point: TracePoint, pointer?: Pointer): SearchOverlay =>
  searchWasm().overlay(point, pointer);

/** Like `overlayAt`, but hides whatever would give the next move away. */
export const predictionOverlayAt = (
  point: TracePoint,
  pointer?: Pointer,
  wrongGuess?: Square,
): SearchOverlay => searchWasm().predictionOverlay(point, pointer, wrongGuess);
