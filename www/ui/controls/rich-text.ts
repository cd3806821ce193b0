// Messages with something in them that is not plain text.

import { html, type TemplateResult } from 'lit';

/** A placeholder for a control in a message. `around` replaces it with the control. */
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

/** Marks user text for a message variable: `stressed` renders it as code and ignores tags in it. */
export const asCode = (text: string): string =>
  CODE_START + text.replace(CODE_MARKS, '') + CODE_END;

/** Renders the text between `<b>` and `</b>` in bold, and text from `asCode` as code. */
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
