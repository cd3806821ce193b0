import { openSquares } from '../engine/board.js';
import { findIndexOf, findSolutionAt } from '../engine/counting.js';
import { countBySquare, split } from '../engine/exploring.js';
import { countInParts } from '../engine/spread.js';
import type { Job, Puzzle, Solution } from '../engine/types.js';
import { checkColumns, checkCountable, checkIndex, checkPuzzle } from './arguments.js';
import { runJob } from './job.js';

/**
 * Returns the number of solutions.
 * @param puzzle an empty board up to 20, or a board of any size with pins or blocks
 */
export async function count(puzzle: Puzzle, job: Job = {}): Promise<number> {
  const open = checkCountable(puzzle);
  return runJob(job, (job) => countInParts(open, job));
}

/**
 * Returns the solution at an index in lexicographic order, or undefined past the last one.
 * @param index counts from 0
 */
export async function solutionAt(
  puzzle: Puzzle,
  index: number,
  job: Job = {},
): Promise<Solution | undefined> {
  const open = openSquares(checkPuzzle(puzzle));
  checkIndex('index', index);
  return runJob(job, (job) => findSolutionAt(open, index, job));
}

/**
 * Returns a solution's index in lexicographic order, from 0, or -1 if it does not solve the puzzle.
 */
export async function indexOf(puzzle: Puzzle, solution: Solution, job: Job = {}): Promise<number> {
  const open = openSquares(checkPuzzle(puzzle));
  const columns = checkColumns('solution', solution);
  return runJob(job, async (job) => (columns ? findIndexOf(open, columns, job) : -1));
}

/**
 * Returns how many solutions use each square, by row and column.
 * @param puzzle an empty board up to 20, or a board of any size with pins or blocks
 */
export async function heatmap(puzzle: Puzzle, job: Job = {}): Promise<number[][]> {
  const open = checkCountable(puzzle);
  return split(await runJob(job, (job) => countBySquare(open, job)), open.length);
}
