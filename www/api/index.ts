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
} from '../engine/types.js';
export { count, heatmap, indexOf, solutionAt } from './counting.js';
export { format } from './format.js';
export { complete, solutions, solveNQueens, totalNQueens } from './listing.js';
export { countAttacks, localSearch, trials } from './local.js';
export { check, parse } from './reading.js';
export { countFundamental, symmetries } from './symmetry.js';
export { trace } from './trace.js';
