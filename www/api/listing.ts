import { openSquares } from '../engine/board.js';
import { findAnySolution } from '../engine/playing.js';
import type { Job, Puzzle, Solution } from '../engine/types.js';
import type { Open } from '../engine/wasm/types.js';
import { viewerWasm } from '../engine/wasm/viewer.js';
import { allBoards } from '../engine/writing.js';
import { checkPuzzle, checkSize } from './arguments.js';
import { runJob } from './job.js';

/** The 2,279,184 boards of n = 15 would take some 300 MB as JavaScript arrays. */
const MAX_LISTED = 14;
/** A synchronous call cannot be canceled, so it must not run for minutes. */
const MAX_TOTALLED = 18;
const MAX_BATCH = 1024;

/**
 * LeetCode 51: every solution as rows of `Q` and `.`, in lexicographic order of the columns.
 * @param n 1 to 14
 */
export function solveNQueens(n: number): string[][] {
  checkSize('n', n, MAX_LISTED, '; for a larger board, solutions(n) gives one solution at a time');
  return allBoards(n);
}

/**
 * LeetCode 52: the number of solutions.
 * @param n 1 to 18
 */
export function totalNQueens(n: number): number {
  checkSize('n', n, MAX_TOTALLED, '; for a larger board, count(n) works in the background');
  return viewerWasm().total(viewerWasm().openSquares(checkPuzzle(n)));
}

/** Iterates lazily over a puzzle's solutions, in lexicographic order. */
export function solutions(puzzle: Puzzle): IterableIterator<Solution> {
  // Checked here, because a generator would throw only at its first `next()`.
  return iterate(viewerWasm().openSquares(checkPuzzle(puzzle)));
}

function* iterate(open: Open): IterableIterator<Solution> {
  const n = open.length;
  let batch: Uint8Array = new Uint8Array();
  for (let limit = 1; ; limit = Math.min(2 * limit, MAX_BATCH)) {
    batch = viewerWasm().nextBatch(open, batch.subarray(-n), limit);
    if (batch.length === 0) return;
    for (let at = 0; at < batch.length; ) {
      const solution = new Array<number>(n);
      for (let row = 0; row < n; row++) solution[row] = batch[at++] as number;
      yield solution;
    }
  }
}

/** Quickly finds any one solution. Resolves with undefined if there is none. */
export async function complete(puzzle: Puzzle, job: Job = {}): Promise<Solution | undefined> {
  const open = openSquares(checkPuzzle(puzzle));
  return runJob(job, (job) => findAnySolution(open, job));
}
