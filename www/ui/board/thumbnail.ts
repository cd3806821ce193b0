import { html, type TemplateResult } from 'lit';
import type { Solution } from '../../engine/types.js';

/** Cached results of `darkSquares`, indexed by board size. */
const outlines: string[] = [];

/**
 * Returns polygon points for the dark squares. The odd columns and odd rows are wound in opposite
 * directions, so that their intersections cancel out.
 */
function darkSquares(n: number): string {
  const bands = (at: number) =>
    `0,0 ${at + 1},0 ${at + 1},${n} ${at},${n} ${at},0 0,0 0,${at + 1} ${n},${at + 1} ${n},${at} 0,${at}`;
  return Array.from({ length: n / 2 }, (_, index) => bands(2 * index + 1)).join(' ');
}

/** Draws queens as plain dots on a checkerboard, because dozens can scroll by in one frame. */
export function thumbnail(n: number, solution: Solution = []): TemplateResult {
  outlines[n] ??= darkSquares(n);
  const dots = solution.map((col, row) => `M${col + 0.5} ${row + 0.5}h0`).join('');
  return html`<svg class="thumbnail" viewBox="0 0 ${n} ${n}" .style=${`--n: ${n}`}
    aria-hidden="true"><polygon points=${outlines[n]}/><path d=${dots}/></svg>`;
}
