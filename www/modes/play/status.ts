// What can still become of a position.

import { censusTask, indexTask, solvabilityTask, totalTask } from '../../core/counts.js';
import type { Busy, Scope } from '../../core/mode.js';
import { MAX_COUNTED_UNASKED } from '../../engine/generated/constants.js';
import type { Solution } from '../../engine/types.js';
import type { Board } from '../../engine/wasm.js';
import { type Message, message } from '../../locales/words.js';
import { edit, type PlaySlice } from './state.js';

export interface Status {
  message: Message;
  isDeadEnd?: boolean;
  busy?: Busy;
}

export function askSolvedStatus(
  { puzzle, wish }: PlaySlice,
  solution: Solution,
  scope: Scope,
): Status {
  const isSmall = puzzle.n <= MAX_COUNTED_UNASKED;
  const solved = message('play-solved');
  if (!isSmall && wish !== 'number') return { message: solved };
  const counting = scope.ask(censusTask(puzzle));
  const total = counting.value?.census.total;
  const numbering = total === undefined ? undefined : scope.ask(indexTask(puzzle, solution));
  if (total !== undefined && numbering?.value !== undefined)
    return { message: message('play-solved-as', { number: numbering.value + 1, total }) };
  const progress = isSmall ? undefined : (counting.progress ?? numbering?.progress);
  const cancel = edit({ wish: undefined });
  return {
    message: solved,
    busy: progress && { title: message('play-numbering'), progress, cancel },
  };
}

/** @param remainder the puzzle with every queen on the board pinned */
export function askOpenStatus(remainder: Board, scope: Scope): Status {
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
