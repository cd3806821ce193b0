export { count, indexOf, solutionAt } from './counting.js';
export { solutions, solveNQueens, totalNQueens } from './listing.js';
export { trace } from './trace.js';
export type { Algorithm, Job, Puzzle, Snapshot, Solution, Square, Trace } from './types.js';
