export { count, indexOf, solutionAt } from './counting.js';
export { countFundamental, heatmap, symmetries } from './exploring.js';
export { solutions, solveNQueens, totalNQueens } from './listing.js';
export { complete } from './playing.js';
export { trace } from './trace.js';
export type { Algorithm, Job, Puzzle, Snapshot, Solution, Square, Trace } from './types.js';
