import { boardArea } from './board.js';
import type { Square } from './types.js';
import type {
  Appearance,
  Labels,
  Picture,
  Surface,
  Notation as TextNotation,
} from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** In CSS pixels. */
const PAPER_SIDE = 640;

/** Formats a board. Returns undefined if the notation lists columns and a row has two queens. */
export function writeText(n: number, queens: Square[], notation: TextNotation): string | undefined {
  return viewerWasm().writeText(n, queens, notation);
}

/** What an exported picture is drawn on. */
export function paper(labels: Labels, pixelRatio = 1): Surface {
  return { side: PAPER_SIDE * pixelRatio, pixelRatio, labels };
}

export const PAPER_APPEARANCE: Appearance = { isDark: false, font: 'Inter, Arial, sans-serif' };

/** The width of the strip that holds the rows' labels: where the first square starts. */
export const labelMargin = (surface: Surface): number => boardArea(surface).left;

export function markup(picture: Picture, surface: Surface, notation: 'svg' | 'latex'): string {
  return viewerWasm()[notation](picture, surface);
}

/** Returns every solution of an empty board, as rows of `Q` and `.`. */
export function allBoards(n: number): string[][] {
  const columns = viewerWasm().allSolutions(n);
  // Only n different rows exist, so all boards share them.
  const rows = viewerWasm().leetcodeRows(n);
  const boards = new Array<string[]>(columns.length / n);
  for (let index = 0, at = 0; index < boards.length; index++) {
    const board = new Array<string>(n);
    for (let row = 0; row < n; row++) board[row] = rows[columns[at++] as number] as string;
    boards[index] = board;
  }
  return boards;
}
