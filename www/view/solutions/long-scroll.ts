import { clamp } from '../../modes/numbers.js';

/** Browsers lay out nothing taller than some millions of pixels, and lose precision long before. */
const LONGEST = 1_000_000;
/** So near either end, the scroll bar is exact. */
const EDGE = 200_000;

function scaled(position: number, from: number, to: number): number {
  if (position <= EDGE || from === to) return position;
  if (position >= from - EDGE) return to - (from - position);
  return EDGE + ((position - EDGE) * (to - 2 * EDGE)) / (from - 2 * EDGE);
}

/**
 * Scrolls a list of any length with a native scroll bar. A wheel or a finger moves it pixel for
 * pixel, and dragging the bar moves it in proportion.
 */
export class LongScroll {
  /** How far down the list is scrolled, and how far it can be. */
  offset = 0;
  range = 0;
  /** The same for the element. */
  top = 0;

  get realRange(): number {
    return Math.min(this.range, LONGEST);
  }

  jumpTo(offset: number): void {
    this.offset = clamp(offset, 0, this.range);
    this.top = Math.round(scaled(this.offset, this.range, this.realRange));
  }

  follow({ scrollTop, clientHeight }: Element): void {
    const moved = scrollTop - this.top;
    const isAtEnd = scrollTop < 1 || scrollTop > this.realRange - 1;
    const isDragged = isAtEnd || Math.abs(moved) > 3 * clientHeight;
    const offset = isDragged ? scaled(scrollTop, this.realRange, this.range) : this.offset + moved;
    this.offset = clamp(offset, 0, this.range);
    this.top = scrollTop;
  }
}
