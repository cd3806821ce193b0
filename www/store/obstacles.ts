// Why a puzzle has no solution, in words.

import { obstacleIn } from '../engine/board.js';
import type { Names } from '../engine/names.js';
import type { PuzzleData } from '../engine/wasm/types.js';
import { type Message, message } from '../locales/words.js';

/** The most queens that one sentence lists. */
export const MAX_NAMED = 3;

export function whyNoSolution(puzzle: PuzzleData, names: Names): Message {
  const obstacle = obstacleIn(puzzle);
  switch (obstacle?.kind) {
    case 'pinsAttack':
      return message('none-pins-attack', {
        one: names.square(obstacle.pin),
        other: names.square(obstacle.other),
      });
    case 'pinIsBlocked':
      return message('none-pin-blocked', { square: names.square(obstacle.pin) });
    case 'rowIsClosed':
      return message('none-line-closed', { line: names.row(obstacle.row) });
    case 'columnIsClosed':
      return message('none-line-closed', { line: names.column(obstacle.col) });
  }
  const { n, pinned } = puzzle;
  // Below four queens the size alone is the cause.
  return n >= 4 && pinned.length > 0 && pinned.length <= MAX_NAMED
    ? message('none-with-pins', { count: pinned.length, places: names.places(pinned) })
    : message('none-by-size', { n });
}
