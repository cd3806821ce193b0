// Works out which thumbnails are in view. Only those are rendered.

import type { Solution } from '../../engine/types.js';
import type { Action, Scope } from '../../store/mode.js';
import { clamp } from '../../store/numbers.js';
import type { SolutionList } from './list.js';
import { scrolledTo } from './long-scroll.js';
import { edit, type SolutionsSlice } from './spec.js';

// In em.
const TILE_WIDTH = { min: 3.6, max: 6.5 };
const LABEL_HEIGHT = 0.9;

/** Lengths are in CSS pixels. */
export interface GalleryLayout {
  columns: number;
  rowHeight: number;
  height: number;
  /** The maximum scroll offset of the whole list. */
  range: number;
  firstRow: number;
  /** A tile's `solution` is undefined until it has been computed. */
  tiles: { number: number; solution?: Solution }[];
}

/** Returns the layout, or first an update that scrolls to the current solution. */
export function layOutGallery(
  { size, scroll, followed }: SolutionsSlice['gallery'],
  list: SolutionList,
  current: number,
  scope: Scope,
): { layout?: GalleryLayout; update?: Action } | undefined {
  const { total } = list;
  if (!size?.height || !total) return undefined;
  const { width, height, em } = size;
  // Use large tiles if there is space, but keep more than one row visible in a short card.
  const tileWidth = clamp(height / 2.3, TILE_WIDTH.min * em, TILE_WIDTH.max * em);
  const columns = Math.max(Math.floor(width / tileWidth), 1);
  const rowHeight = Math.round(width / columns + LABEL_HEIGHT * em);
  const range = Math.max(Math.ceil(total / columns) * rowHeight - height, 0);

  // Only when the solution or the layout has changed: otherwise the user is free to scroll away.
  const wanted = `${list.key} ${current} ${columns} ${rowHeight} ${height}`;
  if (wanted !== followed) {
    const rowTop = Math.floor((current - 1) / columns) * rowHeight;
    const offset = offsetShowing(rowTop, rowHeight, height, scroll.offset);
    return {
      update: edit({ gallery: { size, scroll: scrolledTo(offset, range), followed: wanted } }),
    };
  }

  // Render a spare row on each side, in case scrolling gets ahead of the next render.
  const firstRow = Math.max(Math.floor(scroll.offset / rowHeight) - 1, 0);
  const first = firstRow * columns;
  const length = Math.min((Math.ceil(height / rowHeight) + 3) * columns, total - first);
  const page = scope.ask(list.pageTask(first, length)).value;
  const tiles = Array.from({ length }, (_, at) => ({
    number: first + at + 1,
    solution: page?.[at],
  }));
  return { layout: { columns, rowHeight, height, range, firstRow, tiles } };
}

/** Returns the nearest scroll offset that shows a row, or one that centers the row if it is far. */
function offsetShowing(rowTop: number, rowHeight: number, height: number, offset: number): number {
  const lowest = rowTop + rowHeight - height;
  const nearest = clamp(offset, lowest, rowTop);
  const centred = rowTop - Math.round((height - rowHeight) / rowHeight / 2) * rowHeight;
  return Math.abs(nearest - offset) > height ? Math.max(centred, lowest) : nearest;
}
