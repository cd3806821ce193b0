// The messages about a board that several modes say. Lines are named as the board labels them.

import { chessFile, chessRank, obstacleIn } from '../engine/board.js';
import type { Square } from '../engine/types.js';
import type { Board, Clashes } from '../engine/wasm.js';
import { type Message, message, type Value } from '../locales/words.js';
import type { Labels } from './options.js';

/** A sentence names no more queens than this. */
export const MAX_NAMED = 3;

export class Names {
  readonly isChess: boolean;

  constructor(
    private readonly n: number,
    readonly labels: Labels,
  ) {
    this.isChess = labels === 'chess';
  }

  rowLabel(row: number): number {
    return this.isChess ? chessRank(this.n, row) : row;
  }

  columnLabel(col: number): number | string {
    return this.isChess ? chessFile(col) : col;
  }

  row(row: number): Message {
    return message('row-name', { labels: this.labels, row: this.rowLabel(row) });
  }

  column(col: number): Message {
    return message('column-name', { labels: this.labels, col: this.columnLabel(col) });
  }

  /** Such as "on b4 and on d5". */
  places(squares: Square[]): Value {
    return { and: squares.map((each) => message('on-square', { square: this.square(each) })) };
  }

  square([row, col]: Square): Message {
    const { labels } = this;
    return message('square-name', { labels, row: this.rowLabel(row), col: this.columnLabel(col) });
  }
}

/** Names the first pair, and counts the rest. */
export function clash({ first: pair, count }: Clashes, names: Names): Message[] {
  if (!pair) return [];
  const [one, other] = [names.square(pair[0]), names.square(pair[1])];
  return [message('clash', { one, other, more: count - 1 })];
}

export function whyNoSolution(puzzle: Board, names: Names): Message {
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
