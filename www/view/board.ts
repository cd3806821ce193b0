// The board's markup, and what a mouse or a finger does on it.

import { html, type TemplateResult } from 'lit';
import * as text from './text.js';
import type { Viewer } from './viewer.js';

const SWIPE_PIXELS = 40;

/** Where the finger on each board came down. */
const touchStarts = new WeakMap<Viewer, PointerEvent>();

export function board(viewer: Viewer): TemplateResult {
  const { mode, options, screen } = viewer;
  const point = (event: PointerEvent) => screen.pointAt(viewer.canvas.squareUnder(event));
  const unlessTouch = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
    if (event.pointerType !== 'touch') handle(event);
  };
  const press = (event: PointerEvent) => {
    if (event.pointerType !== 'mouse' && event.isPrimary) touchStarts.set(viewer, event);
    else touchStarts.delete(viewer);
  };
  const lift = (event: PointerEvent) => {
    const start = touchStarts.get(viewer);
    touchStarts.delete(viewer);
    if (!start) return;
    const across = event.clientX - start.clientX;
    const down = event.clientY - start.clientY;
    if (Math.abs(across) < Math.max(SWIPE_PIXELS, Math.abs(down))) return point(event);
    screen.pointAt(undefined);
    viewer.step(across < 0 ? 1 : -1);
  };
  return html`<div class="board">
    <canvas role="img" tabindex="0"
      aria-label=${text.boardDescription(mode.board.n, options.labels, mode.queens)}
      @pointerdown=${press} @pointerup=${lift} @pointermove=${unlessTouch(point)}
      @pointerleave=${unlessTouch(() => screen.pointAt(undefined))}></canvas>
    ${screen.overlay()}
  </div>`;
}
