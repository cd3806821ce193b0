import type { Square } from '../engine/types.js';
import type { Clues, PuzzleData } from '../engine/wasm/types.js';
import { has, onBoard, sorted, without } from './squares.js';

export const emptyBoard = (n = 8): PuzzleData => ({ n, pinned: [], blocked: [] });

export const isEmptyBoard = ({ pinned, blocked }: PuzzleData): boolean =>
  pinned.length + blocked.length === 0;

/** Returns a string that is the same for equal puzzles. */
export const keyOf = ({ n, pinned, blocked }: PuzzleData): string => `${n} ${pinned} / ${blocked}`;

/** Toggles a pin or a block on a square. Adding a pin removes a block there, and vice versa. */
export function toggled(puzzle: PuzzleData, clue: Clues, square: Square): PuzzleData {
  const changed = (kind: Clues) =>
    kind === clue && !has(puzzle[kind], square)
      ? sorted([...puzzle[kind], square])
      : without(puzzle[kind], [square]);
  return { n: puzzle.n, pinned: changed('pinned'), blocked: changed('blocked') };
}

/** The puzzle at another size, with the pins and blocks that fit. */
export const cropped = ({ pinned, blocked }: PuzzleData, n: number): PuzzleData => ({
  n,
  pinned: onBoard(pinned, n),
  blocked: onBoard(blocked, n),
});
