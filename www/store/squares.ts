import type { Square } from '../engine/types.js';

export const isSameSquare = (one: Square | undefined, other: Square | undefined): boolean =>
  one?.[0] === other?.[0] && one?.[1] === other?.[1];

export const has = (squares: Square[], square: Square): boolean =>
  squares.some((each) => isSameSquare(each, square));

export const without = (squares: Square[], others: Square[]): Square[] =>
  squares.filter((square) => !has(others, square));

export const onBoard = (squares: Square[], n: number): Square[] =>
  squares.filter(([row, col]) => row < n && col < n);

export const wholeRow = (n: number, row: number): Square[] =>
  Array.from({ length: n }, (_, col) => [row, col]);

/** Returns a copy that is sorted by row, then by column. */
export const sorted = (squares: Square[]): Square[] =>
  [...squares].sort(([r, c], [row, col]) => r - row || c - col);
