import { html, nothing, type TemplateResult } from 'lit';
import { classesAmong } from '../../engine/exploring.js';
import type { Job } from '../../engine/types.js';
import type { SolutionsMode } from '../../modes/solutions.js';
import { button } from '../buttons.js';
import { progress } from '../progress.js';
import { ofTotal } from '../text.js';
import type { SolutionsScreen } from './screen.js';
import * as text from './text.js';

/** The line under the board: which solution this is, or why there is none. */
export function caption(screen: SolutionsScreen): TemplateResult {
  const { mode, numberField, viewer } = screen;
  if (mode.total === 0) {
    const why = text.whyNone(mode, viewer.options.labels);
    return html`<p class="verdict"><strong>${text.noSolution}</strong> ${why}</p>`;
  }
  if (!mode.shown && !mode.seeking) return html`<p class="verdict">${text.stopped}</p>`;

  const number = mode.shown?.number ?? mode.seeking?.number ?? 1;
  const total = mode.total ?? mode.publishedTotal;
  return html`<div class="caption">
    <p class="position">${text.label.solution} ${numberField.render(number)}
      ${total ? html`<span>${ofTotal(total)}</span>` : nothing}</p>
    <p class="note">${note(screen)}</p>
  </div>
  ${mode.countsUnasked ? nothing : html`<div class="source">${source(mode, number)}</div>`}`;
}

function note({ mode, viewer }: SolutionsScreen): string {
  const fraction = mode.countsUnasked ? mode.counting?.fraction : undefined;
  if (fraction !== undefined) return text.countingSoFar(fraction);
  const { board, total, isEmptyBoard, isFundamental, countsUnasked } = mode;
  if (!isEmptyBoard || isFundamental || !total || !countsUnasked) return text.givens(mode);
  const classes = (job: Job) => classesAmong(board.n, total, job);
  return text.classes(viewer.questions.ask('classes', classes).answer);
}

/** Where the total of a large board comes from, and the offer to count it. */
function source(mode: SolutionsMode, number: number): TemplateResult {
  const { counting, seeking, total } = mode;
  const { label } = text;
  if (counting && !seeking?.awaitsCount) {
    const detail = text.countingSoFar(counting.fraction ?? 0);
    return progress(counting, label.counting, detail, () => mode.cancelCount());
  }
  const offer = button(label.count, () => mode.count(), true, 'link');
  return html`<p class="note">${text.totalSource(mode)}${number < 0 ? ` ${text.fromTheEnd}` : nothing}</p>
    ${total === undefined && !counting && mode.isCountable ? offer : nothing}`;
}
