// A position's status: whether it is solved, or how many solutions are still possible.

import { openSquares } from '../../engine/board.js';
import { MAX_COUNTED_UNASKED } from '../../engine/generated/constants.js';
import { findAnySolution } from '../../engine/playing.js';
import type { Solution } from '../../engine/types.js';
import type { PuzzleData } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import { censusTask, indexTask, totalTask } from '../../store/counts.js';
import type { BackgroundTask, Busy, Scope } from '../../store/mode.js';
import { keyOf } from '../../store/puzzle.js';
import { edit, type PlaySlice } from './spec.js';

export interface Status {
  message: Message;
  isDeadEnd?: boolean;
  busy?: Busy;
}

export function askSolvedStatus(
  { puzzle, wantsNumber }: PlaySlice,
  solution: Solution,
  scope: Scope,
): Status {
  const isSmall = puzzle.n <= MAX_COUNTED_UNASKED;
  const solved = message('play-solved');
  if (!isSmall && !wantsNumber) return { message: solved };
  const counting = scope.ask(censusTask(puzzle));
  const total = counting.value?.census.total;
  const numbering = total === undefined ? undefined : scope.ask(indexTask(puzzle, solution));
  if (total !== undefined && numbering?.value !== undefined)
    return { message: message('play-solved-as', { number: numbering.value + 1, total }) };
  const progress = isSmall ? undefined : (counting.progress ?? numbering?.progress);
  const cancel = edit({ wantsNumber: undefined });
  return {
    message: solved,
    busy: progress && { title: message('play-numbering'), progress, cancel },
  };
}

/** @param remainder the puzzle with every queen on the board pinned */
export function askOpenStatus(remainder: PuzzleData, scope: Scope): Status {
  const remaining = (count: number) => ({
    message: message('play-remaining', { count }),
    isDeadEnd: count === 0,
  });
  const isSmall = remainder.n <= MAX_COUNTED_UNASKED;
  if (!isSmall) {
    const { value, progress, cancel } = scope.ask(solvabilityTask(remainder));
    if (progress)
      return {
        message: message('play-counting'),
        busy: { title: message('play-finishing'), progress, cancel },
      };
    if (value === undefined) return { message: message('play-unknown') };
    if (!value) return remaining(0);
    if (remainder.n - remainder.pinned.length > MAX_COUNTED_UNASKED)
      return { message: message('play-possible') };
  }
  const { value } = scope.ask(totalTask(remainder));
  return value === undefined
    ? { message: message(isSmall ? 'play-counting' : 'play-possible') }
    : remaining(value);
}

export const solvabilityTask = (puzzle: PuzzleData): BackgroundTask<boolean> => ({
  key: ['solvability', keyOf(puzzle)],
  run: async (job) => (await findAnySolution(openSquares(puzzle), job)) !== undefined,
});
