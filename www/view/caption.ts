import { html, nothing, type TemplateResult } from 'lit';
import * as text from './text.js';
import type { Viewer } from './viewer.js';

/** The line under the board: which solution this is, or why there is none. */
export function caption(viewer: Viewer): TemplateResult {
  const { mode, numberField } = viewer;
  if (mode.total === 0) {
    const why = text.whyNoSolution(mode, viewer.options.labels);
    return html`<p class="verdict"><strong>${text.noSolution}</strong> ${why}</p>`;
  }
  if (!mode.shown && !mode.seeking) return html`<p class="verdict">${text.stopped}</p>`;

  const number = mode.shown?.number ?? mode.seeking?.number ?? 1;
  return html`<div class="caption">
    <p class="position">${text.label.solution} ${numberField.render(number)}
      ${mode.total ? html`<span>${text.ofTotal(mode.total)}</span>` : nothing}</p>
    <p class="note">${number < 0 ? text.fromTheEnd : text.givens(mode.board)}</p>
  </div>`;
}
