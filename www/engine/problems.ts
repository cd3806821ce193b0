// The named problems, and the plain tasks that can be chosen in their place.

import { PROBLEMS, WANTS } from './generated/constants.js';
import type { ProblemId } from './types.js';
import type { Task } from './wasm/types.js';

export type Problem = (typeof PROBLEMS)[number] & { function?: string };

export const PROBLEM_IDS: readonly ProblemId[] = [...WANTS, ...PROBLEMS.map(({ id }) => id)];

/** Returns the named problem with this id, or undefined for a plain task. */
export const namedProblem = (id: string | undefined): Problem | undefined =>
  PROBLEMS.find((problem) => problem.id === id);

/** Returns the task fields that a problem id sets. */
export const taskFields = (id: string | undefined): Pick<Task, 'want' | 'problem'> => ({
  want: WANTS.find((want) => want === id),
  problem: namedProblem(id)?.id,
});
