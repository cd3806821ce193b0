// Renders a long list over several frames, so that no single frame is slow.

import { AsyncDirective, directive } from 'lit/async-directive.js';

const ITEMS_PER_FRAME = 25;

class InBatches extends AsyncDirective {
  /** It only grows, so that a later render keeps the scroll position. */
  #count = ITEMS_PER_FRAME;
  #frame = 0;

  render(length: number, itemAt: (index: number) => unknown): unknown[] {
    const items: unknown[] = [];
    const fill = (): unknown[] => {
      while (items.length < Math.min(length, this.#count)) items.push(itemAt(items.length));
      if (items.length < length) this.#frame = requestAnimationFrame(grow);
      return [...items];
    };
    const grow = () => {
      this.#count += ITEMS_PER_FRAME;
      this.setValue(fill());
    };
    cancelAnimationFrame(this.#frame);
    return fill();
  }
}

export const inBatches = directive(InBatches);
