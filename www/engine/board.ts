// Wrappers for the Rust functions about one board: its rules, its square names and its painting.

import type { Solution, Square } from './types.js';
import type {
  Appearance,
  Clashes,
  Obstacle,
  Open,
  Picture,
  PuzzleData,
  SquareList,
  Surface,
} from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

export const queensOf = (solution: Solution): Square[] => solution.map((col, row) => [row, col]);

export const columnsOf = (queens: Square[]): Solution => queens.map(([, col]) => col);

export const openSquares = (board: PuzzleData): Open => viewerWasm().openSquares(board);

export const isCountable = (open: Open): boolean => viewerWasm().isCountable(open);

export const isSolution = (open: Open, columns: number[]): boolean =>
  viewerWasm().isSolution(open, columns);

/** The pairs of queens that attack each other. */
export const clashes = (queens: Square[]): Clashes => viewerWasm().clashes(queens);

/** Returns why a puzzle has no solution, if that is evident without a search. */
export const obstacleIn = (board: PuzzleData): Obstacle | undefined => viewerWasm().obstacle(board);

export const readSquares = (n: number, text: string): SquareList =>
  viewerWasm().readSquares(n, text);

export const chessFile = (col: number): string => viewerWasm().chessFile(col);

export const chessRank = (n: number, row: number): number => viewerWasm().chessRank(n, row);

export const paint = (
  context: CanvasRenderingContext2D,
  picture: Picture,
  surface: Surface,
  appearance: Appearance,
): void => viewerWasm().paint(context, picture, surface, appearance);

/** The square under a point, given in the canvas's own pixels. */
export const squareAt = (n: number, surface: Surface, x: number, y: number): Square | undefined =>
  viewerWasm().squareAt(n, surface, x, y);

/** Returns the area that the squares cover, without the labels, in canvas pixels. */
export function boardArea(surface: Surface): { left: number; top: number; side: number } {
  const [left = 0, top = 0, side = 0] = viewerWasm().boardArea(surface);
  return { left, top, side };
}
