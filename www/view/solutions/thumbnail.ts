import { html, type TemplateResult } from 'lit';
import type { Solution } from '../../engine/types.js';

/** Dots on a checked background: dozens of these scroll by in a frame. */
export function thumbnail(n: number, solution: Solution = []): TemplateResult {
  const dots = solution.map((col, row) => `M${col + 0.5} ${row + 0.5}h0`).join('');
  return html`<svg class="thumbnail" viewBox="0 0 ${n} ${n}" .style=${`--n: ${n}`} aria-hidden="true"><path d=${dots}/></svg>`;
}
