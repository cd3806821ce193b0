// The board's markup, and what a mouse or a finger does on it.

import { html, nothing, type TemplateResult } from 'lit';
import type { Seeking } from '../modes/solutions.js';
import { progress } from './progress.js';
import * as text from './text.js';
import type { Viewer } from './viewer.js';

const SWIPE_PIXELS = 40;

/** Where the finger on each board came down. */
const touchStarts = new WeakMap<Viewer, PointerEvent>();

export function board(viewer: Viewer): TemplateResult {
  const { mode, options, queens } = viewer;
  const point = (event: PointerEvent) => viewer.pointAt(viewer.canvas.squareUnder(event));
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
    viewer.pointAt(undefined);
    viewer.step(across < 0 ? 1 : -1);
  };
  return html`<div class="board">
    <canvas role="img" tabindex="0"
      aria-label=${text.boardDescription(mode.board.n, options.labels, queens)}
      @pointerdown=${press} @pointerup=${lift} @pointermove=${unlessTouch(point)}
      @pointerleave=${unlessTouch(() => viewer.pointAt(undefined))}></canvas>
    ${mode.seeking ? searchProgress(viewer, mode.seeking) : nothing}
  </div>`;
}

function searchProgress(viewer: Viewer, seeking: Seeking): TemplateResult {
  const counting = seeking.awaitsCount ? viewer.mode.counting : undefined;
  const detail = counting ? text.countingFirst : text.placed(seeking.stride?.placed ?? 0);
  return html`<div class="searching">
    <strong>${text.seeking(seeking.number)}</strong>
    ${progress(counting ?? seeking.work, text.label.searching, detail, () => viewer.cancelSeek())}
  </div>`;
}
