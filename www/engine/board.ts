// What the page asks of Rust about one board: its rules, its names and its picture.

import type { Solution, Square } from './types.js';
import {
  type Appearance,
  type Board,
  type Clashes,
  type DeadEnd,
  type Obstacle,
  type Open,
  type Picture,
  type SquareList,
  type Surface,
  wasm,
} from './wasm.js';

/** Instantiates the engine, or says that this browser or page does not allow it. */
export function canRun(): boolean {
  try {
    wasm();
    return true;
  } catch {
    return false;
  }
}

export const queensOf = (solution: Solution): Square[] => solution.map((col, row) => [row, col]);

export const columnsOf = (queens: Square[]): Solution => queens.map(([, col]) => col);

export const openSquares = (board: Board): Open => wasm().openSquares(board);

export const isCountable = (open: Open): boolean => wasm().isCountable(open);

export const isSolution = (open: Open, columns: number[]): boolean =>
  wasm().isSolution(open, columns);

/** The pairs of queens that attack each other. */
export const clashes = (queens: Square[]): Clashes => wasm().clashes(queens);

/** Why a puzzle has no solution, where that is plain without a search. */
export const obstacleIn = (board: Board): Obstacle | undefined => wasm().obstacle(board);

/** Why a position cannot be finished. Its queens are the board's pins. */
export const deadEndOf = (position: Board): DeadEnd | undefined => wasm().deadEnd(position);

export const readSquares = (n: number, text: string): SquareList => wasm().readSquares(n, text);

export const chessFile = (col: number): string => wasm().chessFile(col);

export const chessRank = (n: number, row: number): number => wasm().chessRank(n, row);

export const paint = (
  context: CanvasRenderingContext2D,
  picture: Picture,
  surface: Surface,
  appearance: Appearance,
): void => wasm().paint(context, picture, surface, appearance);

/** The square under a point, given in the canvas's own pixels. */
export const squareAt = (n: number, surface: Surface, x: number, y: number): Square | undefined =>
  wasm().squareAt(n, surface, x, y);

/** Where the squares are without their labels, in the canvas's own pixels. */
export function boardArea(surface: Surface): { left: number; top: number; side: number } {
  const [left = 0, top = 0, side = 0] = wasm().boardArea(surface);
  return { left, top, side };
}
