// Scrolls a list of any length with a native scroll bar. A wheel or a finger moves it pixel for
// pixel, and dragging the bar moves it in proportion.

import { clamp } from '../../store/numbers.js';

/** Browsers lay out nothing taller than some millions of pixels, and lose precision long before. */
const MAX_RANGE = 1_000_000;
/** Within this distance of either end, the scroll bar maps to the list pixel for pixel. */
const EDGE = 200_000;

export interface Scroll {
  /** How far down the list is scrolled. */
  offset: number;
  /** The element's `scrollTop` for that. */
  top: number;
}

/** Returns the element's scroll range, for a list whose full scroll range is `range`. */
export const elementRange = (range: number): number => Math.min(range, MAX_RANGE);

function scaled(position: number, from: number, to: number): number {
  if (position <= EDGE || from === to) return position;
  if (position >= from - EDGE) return to - (from - position);
  return EDGE + ((position - EDGE) * (to - 2 * EDGE)) / (from - 2 * EDGE);
}

export function scrolledTo(wanted: number, range: number): Scroll {
  const offset = clamp(wanted, 0, range);
  return { offset, top: Math.round(scaled(offset, range, elementRange(range))) };
}

/** Returns the new position after the user has scrolled an element of this height to `top`. */
export function scrolledByUser(before: Scroll, top: number, height: number, range: number): Scroll {
  const moved = top - before.top;
  const isAtEnd = top < 1 || top > elementRange(range) - 1;
  const isDragged = isAtEnd || Math.abs(moved) > 3 * height;
  const offset = isDragged ? scaled(top, elementRange(range), range) : before.offset + moved;
  return { offset: clamp(offset, 0, range), top };
}
