// The counting tasks that several modes ask for.

import { openSquares } from '../engine/board.js';
import { type Census, takeCensus, tryCensusSync } from '../engine/census.js';
import { findIndexOf } from '../engine/counting.js';
import { countBySquare } from '../engine/exploring.js';
import { countInParts } from '../engine/spread.js';
import type { Solution } from '../engine/types.js';
import type { PuzzleData } from '../engine/wasm/types.js';
import { message } from '../locales/words.js';
import { setSwitch } from './actions.js';
import type { BackgroundTask, Busy, Scope } from './mode.js';
import { keyOf } from './puzzle.js';

export const totalTask = (puzzle: PuzzleData): BackgroundTask<number> => ({
  key: ['total', keyOf(puzzle)],
  now: () => tryCensusSync(openSquares(puzzle))?.total,
  run: (job) => countInParts(openSquares(puzzle), job),
});

export interface Counted {
  census: Census;
  /** How long it took, if it ran in the background. */
  seconds?: number;
}

export const censusTask = (puzzle: PuzzleData): BackgroundTask<Counted> => ({
  key: ['census', keyOf(puzzle)],
  now() {
    const census = tryCensusSync(openSquares(puzzle));
    return census && { census };
  },
  async run(job) {
    const startedAt = performance.now();
    const census = await takeCensus(openSquares(puzzle), job);
    return { census, seconds: (performance.now() - startedAt) / 1000 };
  },
});

/** A task that finds the index of one of the puzzle's solutions. */
export const indexTask = (puzzle: PuzzleData, solution: Solution): BackgroundTask<number> => ({
  key: ['index', keyOf(puzzle), `${solution}`],
  now: () => tryCensusSync(openSquares(puzzle))?.tryIndexOfSync(solution),
  run: (job) => findIndexOf(openSquares(puzzle), solution, job),
});

/** The number of solutions on each square, in reading order. */
export interface Heat {
  counts?: number[];
  busy?: Busy;
}

export function askHeat(scope: Scope, puzzle: PuzzleData): Heat {
  const { value, progress } = scope.ask({
    key: ['heat', keyOf(puzzle)],
    run: (job) => countBySquare(openSquares(puzzle), job),
  });
  const cancel = setSwitch('heat', false);
  return { counts: value, busy: progress && { title: message('heat-working'), progress, cancel } };
}
