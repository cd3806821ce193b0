export { count, indexOf, solutionAt } from './counting.js';
export { countFundamental, heatmap, symmetries } from './exploring.js';
export { solutions, solveNQueens, totalNQueens } from './listing.js';
export { complete } from './playing.js';
export { check, parse } from './reading.js';
export { trace } from './trace.js';
export type {
  Algorithm,
  Bug,
  Fault,
  Job,
  Notation,
  Parsed,
  Puzzle,
  Snapshot,
  Solution,
  Square,
  Task,
  Trace,
  Verdict,
} from './types.js';
export { format } from './writing.js';
