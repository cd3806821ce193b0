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
    /** With `columns`, the arguments are for the transposed board, so each row is named as a column. */
    readonly by: 'rows' | 'columns' = 'rows',
  ) {
    this.labels = labelsFor(n, labels);
    this.isChess = this.labels === 'chess';
    this.#base = labels === 'one' ? 1 : 0;
  }

  rowLabel(row: number): number | string {
    return this.#label(row, this.by === 'rows');
  }

  columnLabel(col: number): number | string {
    return this.#label(col, this.by !== 'rows');
  }

  row(row: number): Message {
    return this.#line(row, this.by === 'rows');
  }

  column(col: number): Message {
    return this.#line(col, this.by !== 'rows');
  }

  /** Such as "on b4 and on d5". */
  places(squares: Square[]): Value {
    return { and: squares.map((each) => message('on-square', { square: this.square(each) })) };
  }

  square(square: Square): Message {
    const [row, col] = this.by === 'rows' ? square : [square[1], square[0]];
    const { labels } = this;
    return message('square-name', {
      labels,
      row: this.#label(row, true),
      col: this.#label(col, false),
    });
  }

  #label(line: number, isRow: boolean): number | string {
    if (!this.isChess) return line + this.#base;
    return isRow ? chessRank(this.n, line) : chessFile(line);
  }

  #line(line: number, isRow: boolean): Message {
    const [{ labels }, label] = [this, this.#label(line, isRow)];
    return isRow
      ? message('row-name', { labels, row: label })
      : message('column-name', { labels, col: label });
  }
}

/** Describes the first attacking pair, and says how many more there are. */
export function clash({ first: pair, count }: Clashes, names: Names): Message[] {
  if (!pair) return [];
  const [one, other] = [names.square(pair[0]), names.square(pair[1])];
  return [message('clash', { one, other, more: count - 1 })];
}
