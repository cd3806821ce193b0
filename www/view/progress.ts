import { html, nothing, type TemplateResult } from 'lit';
import type { Work } from '../modes/work.js';
import { button } from './buttons.js';
import * as text from './text.js';

/** A bar, the time left (or `detail` until that is known) and Cancel. */
export function progress(
  work: Work,
  name: string,
  detail: string,
  cancel: () => void,
): TemplateResult {
  const { fraction, secondsLeft } = work;
  return html`<div class="progress">
    <progress aria-label=${name} value=${fraction ?? nothing}></progress>
    <span>${secondsLeft === undefined ? detail : text.timeLeft(secondsLeft)}</span>
    ${button(text.label.cancel, cancel, true, 'link')}
  </div>`;
}

/** The card on the board while a slow step is under way. */
export function searching(
  title: string,
  work: Work,
  detail: string,
  cancel: () => void,
): TemplateResult {
  return html`<div class="searching">
    <strong>${title}</strong>${progress(work, text.label.searching, detail, cancel)}
  </div>`;
}
