// Messages with something in them that is not plain text.

import { html, type TemplateResult } from 'lit';

/** Stands for a control in a message, until `around` puts the control there. */
export const SLOT = '\ufffc';

/** The words before and after the slot, each in a span, with the control between them. */
export function around(text: string, control: unknown): TemplateResult {
  const [before, after] = text.split(SLOT).map((words) => words.trim());
  return html`<span ?hidden=${!before}>${before}</span> ${control} <span ?hidden=${!after}>${after}</span>`;
}

const [CODE_START, CODE_END] = ['\ufff9', '\ufffb'];
const CODE_MARKS = /[\ufff9\ufffb]/g;
/** A `<b>` or `</b>` that is not within a piece of code. */
const STRESS_MARKS = /<\/?b>(?![^\ufff9]*\ufffb)/g;

/** A user's text as a message's variable. `stressed` sets it as code, and finds no marks in it. */
export const asCode = (text: string): string =>
  CODE_START + text.replace(CODE_MARKS, '') + CODE_END;

/** Stresses what is between `<b>` and `</b>`. */
export function stressed(text: string): TemplateResult {
  const withCode = (part: string) =>
    part
      .split(CODE_MARKS)
      .map((each, at) => (at % 2 ? html`<code translate="no">${each}</code>` : each));
  const parts = text.split(STRESS_MARKS).map(withCode);
  return html`${parts.map((part, at) => (at % 2 ? html`<strong>${part}</strong>` : part))}`;
}

export const unstressed = (text: string): string =>
  text.replace(STRESS_MARKS, '').replace(CODE_MARKS, '');
