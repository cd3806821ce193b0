// The counting tasks that several modes ask for.

import { openSquares } from '../engine/board.js';
import { type Census, quickCensus, takeCensus } from '../engine/census.js';
import { count, indexOf } from '../engine/counting.js';
import { heatmap } from '../engine/exploring.js';
import { complete } from '../engine/playing.js';
import type { Solution } from '../engine/types.js';
import type { Board } from '../engine/wasm.js';
import { message } from '../locales/words.js';
import { setSwitch } from './actions.js';
import type { Busy, Scope, Task } from './mode.js';
import { keyOf } from './puzzle.js';

export const totalTask = (puzzle: Board): Task<number> => ({
  key: ['total', keyOf(puzzle)],
  now: () => quickCensus(openSquares(puzzle))?.total,
  run: (job) => count(puzzle, job),
});

export const solvabilityTask = (puzzle: Board): Task<boolean> => ({
  key: ['solvability', keyOf(puzzle)],
  run: async (job) => (await complete(puzzle, job)) !== undefined,
});

export interface Counted {
  census: Census;
  /** How long it took, if it ran in the background. */
  seconds?: number;
}

export const censusTask = (puzzle: Board): Task<Counted> => ({
  key: ['census', keyOf(puzzle)],
  now() {
    const census = quickCensus(openSquares(puzzle));
    return census && { census };
  },
  async run(job) {
    const startedAt = performance.now();
    const census = await takeCensus(openSquares(puzzle), job);
    return { census, seconds: (performance.now() - startedAt) / 1000 };
  },
});

/** The index of one of the puzzle's solutions. */
export const indexTask = (puzzle: Board, solution: Solution): Task<number> => ({
  key: ['index', keyOf(puzzle), `${solution}`],
  now: () => quickCensus(openSquares(puzzle))?.indexOfBriefly(solution),
  run: (job) => indexOf(puzzle, solution, job),
});

/** The number of solutions on each square, in reading order. */
export interface Heat {
  counts?: number[];
  busy?: Busy;
}

export function askHeat(scope: Scope, puzzle: Board): Heat {
  const { value, progress } = scope.ask({
    key: ['heat', keyOf(puzzle)],
    run: async (job) => (await heatmap(puzzle, job)).flat(),
  });
  const cancel = setSwitch('heat', false);
  return { counts: value, busy: progress && { title: message('heat-working'), progress, cancel } };
}
