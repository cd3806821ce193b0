// A search that fills columns is the same search on the transposed board. The engine only fills
// rows, so its squares and its variable names are swapped on their way to the screen.

import type { Square } from '../../engine/types.js';
import type { Picture, SearchOverlay } from '../../engine/wasm/types.js';
import { emptyBoard } from '../../store/puzzle.js';
import type { SearchSlice } from './spec.js';

const SWAPPED: Record<string, string> = {
  row: 'col',
  col: 'row',
  rows: 'cols',
  cols: 'rows',
  r: 'c',
  c: 'r',
};
const SWAPPED_IN_COMMENTS: Record<string, string> = { row: 'column', column: 'row', c: 'r' };

export const isByColumns = ({ show }: SearchSlice): boolean => show.includes('by-columns');

/** Converts a square from the engine's coordinates to the board's, or back. */
export const oriented = (slice: SearchSlice, [row, col]: Square): Square =>
  isByColumns(slice) ? [col, row] : [row, col];

export const pictureOf = (slice: SearchSlice, overlay?: SearchOverlay): Picture => ({
  board: slice.show.includes('given') ? slice.puzzle : emptyBoard(slice.puzzle.n),
  search: overlay && { ...overlay, by_columns: isByColumns(slice) },
});

export function swapNames(code: string, isComment = false): string {
  const names = isComment ? SWAPPED_IN_COMMENTS : SWAPPED;
  return code.replace(/\b(rows?|cols?|column|r|c)\b/g, (name) => names[name] ?? name);
}

/** Writes the engine's variable names as the listing has them. */
export const inCode = ({ model }: { model: { slice: SearchSlice } }, code: string): string =>
  isByColumns(model.slice) ? swapNames(code) : code;
