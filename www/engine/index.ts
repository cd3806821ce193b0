export { count, indexOf, solutionAt } from './counting.js';
export { countFundamental, heatmap, symmetries } from './exploring.js';
export { solutions, solveNQueens, totalNQueens } from './listing.js';
export { countAttacks, localSearch, trials } from './local.js';
export { complete } from './playing.js';
export { check, parse } from './reading.js';
export { trace } from './trace.js';
export type {
  Algorithm,
  Bug,
  Fault,
  Job,
  LocalResult,
  Method,
  Notation,
  Outcome,
  Parsed,
  ProblemId,
  Puzzle,
  Settings,
  Snapshot,
  Solution,
  Square,
  Task,
  Trace,
  Trial,
  Verdict,
} from './types.js';
export { format } from './writing.js';
