export { count, indexOf, solutionAt } from './counting.js';
export { solutions, solveNQueens, totalNQueens } from './listing.js';
export type { Job, Puzzle, Solution, Square } from './types.js';
