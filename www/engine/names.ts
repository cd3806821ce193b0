// Rows, columns and squares, named as the board labels them.

import { type Message, message, type Value } from '../locales/words.js';
import { chessFile, chessRank } from './board.js';
import { MAX_SIZE } from './generated/constants.js';
import type { Square } from './types.js';
import type { Clashes, Labels } from './wasm/types.js';

/** Chess names are only for the boards that are drawn square by square. */
const labelsFor = (n: number, labels: Labels): Labels =>
  labels === 'chess' && n > MAX_SIZE ? 'index' : labels;

export class Names {
  readonly labels: Labels;
  readonly isChess: boolean;
  /** The number of the first row: 0 or 1. */
  readonly #base: number;

  constructor(
    private readonly n: number,
    labels: Labels,
  ) {
    this.labels = labelsFor(n, labels);
    this.isChess = this.labels === 'chess';
    this.#base = labels === 'one' ? 1 : 0;
  }

  rowLabel(row: number): number {
    return this.isChess ? chessRank(this.n, row) : row + this.#base;
  }

  columnLabel(col: number): number | string {
    return this.isChess ? chessFile(col) : col + this.#base;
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

/** Describes the first attacking pair, and says how many more there are. */
export function clash({ first: pair, count }: Clashes, names: Names): Message[] {
  if (!pair) return [];
  const [one, other] = [names.square(pair[0]), names.square(pair[1])];
  return [message('clash', { one, other, more: count - 1 })];
}
