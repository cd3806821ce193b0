// All the algorithms, run on one board to the same finish.

import { inTurn } from '../../core/actions.js';
import type { Action, Progress, Scope } from '../../core/mode.js';
import { keyOf } from '../../core/puzzle.js';
import { ALGORITHMS } from '../../engine/generated/constants.js';
import { seekInSlices } from '../../engine/tracing.js';
import type { Algorithm } from '../../engine/types.js';
import type { Board, Reached } from '../../engine/wasm.js';
import type { Measure } from './state.js';

/** For each finish, the largest board on which it is run unasked, and on which it is run at all. */
export const FINISHES = {
  nextSolution: { unasked: 16, atAll: Infinity },
  end: { unasked: 12, atAll: 15 },
};
export type Finish = keyof typeof FINISHES;

export interface Standing extends Record<Measure, number> {
  algorithm: Algorithm;
  isFinal: boolean;
}

export interface Race {
  finish: Finish;
  /** Why there is nothing to run or to show. */
  excuse?: 'tooLong' | 'noSolution';
  standings: Standing[];
  steps: number;
  progress?: Progress;
  start: Action;
  cancel: Action;
}

const MAX_KEPT_RESULTS = 200;
/** So that a look at another mode does not lose minutes of work. */
const results = new Map<string, Reached>();

function keep(name: string, reached: Reached): Reached {
  if (results.size >= MAX_KEPT_RESULTS) results.delete(results.keys().next().value as string);
  results.set(name, reached);
  return reached;
}

export function askRace(board: Board, finish: Finish, scope: Scope): Race {
  const { n } = board;
  const { unasked, atAll } = FINISHES[finish];
  const runners = (n <= atAll ? ALGORITHMS : []).map((algorithm) => {
    const key = ['race', keyOf(board), algorithm, finish];
    const status = scope.ask<Reached, Reached>({
      key,
      isOnRequest: n > unasked,
      now: () => results.get(`${key}`),
      run: async ({ signal }, report) =>
        keep(`${key}`, await seekInSlices({ board, algorithm }, finish, { signal }, report)),
    });
    return { algorithm, status, reached: status.value ?? status.interim };
  });
  const findsNone =
    finish === 'nextSolution' && runners.some(({ reached }) => reached?.arrival === 'end');
  return {
    finish,
    excuse: n > atAll ? 'tooLong' : findsNone ? 'noSolution' : undefined,
    standings: runners.map(({ algorithm, status, reached }) => {
      const { placed = 0, rejected = 0, checks = 0 } = reached?.cursor.stats ?? {};
      return {
        algorithm,
        isFinal: status.value !== undefined,
        tried: placed + rejected,
        placed,
        checks,
      };
    }),
    steps: runners.reduce((sum, { reached }) => sum + (reached?.step ?? 0), 0),
    progress: runners.find(({ status }) => status.progress)?.status.progress,
    start: inTurn(...runners.map(({ status }) => status.start)),
    cancel: inTurn(...runners.map(({ status }) => status.cancel)),
  };
}
