export { solutions, solveNQueens, totalNQueens } from './listing.js';
export type { Puzzle, Solution, Square } from './types.js';
