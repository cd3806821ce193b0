// Runs all the algorithms on one board, up to the same end point.

import { ALGORITHMS } from '../../engine/generated/constants.js';
import { seekInSlices } from '../../engine/tracing.js';
import type { Algorithm } from '../../engine/types.js';
import type { PuzzleData, TraceSeek } from '../../engine/wasm/types.js';
import { sequence } from '../../store/actions.js';
import type { Action, Scope } from '../../store/mode.js';
import { keyOf } from '../../store/puzzle.js';
import type { Progress } from '../../store/work.js';
import type { Measure } from './spec.js';

/**
 * For each end point, the largest board that runs automatically, and the largest that runs at all.
 */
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
  skipReason?: 'tooLong' | 'noSolution';
  standings: Standing[];
  steps: number;
  progress?: Progress;
  start: Action;
  cancel: Action;
}

const MAX_KEPT_RESULTS = 200;
/** Cached results, so that switching modes does not lose minutes of work. */
const results = new Map<string, TraceSeek>();

function keep(name: string, reached: TraceSeek): TraceSeek {
  if (results.size >= MAX_KEPT_RESULTS) results.delete(results.keys().next().value as string);
  results.set(name, reached);
  return reached;
}

export function askRace(board: PuzzleData, finish: Finish, scope: Scope): Race {
  const { n } = board;
  const { unasked, atAll } = FINISHES[finish];
  const runners = (n <= atAll ? ALGORITHMS : []).map((algorithm) => {
    const key = ['race', keyOf(board), algorithm, finish];
    const status = scope.ask<TraceSeek, TraceSeek>({
      key,
      isManual: n > unasked,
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
    skipReason: n > atAll ? 'tooLong' : findsNone ? 'noSolution' : undefined,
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
    start: sequence(...runners.map(({ status }) => status.start)),
    cancel: sequence(...runners.map(({ status }) => status.cancel)),
  };
}
