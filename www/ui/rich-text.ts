// Messages with something in them that is not plain text. No text of a user's goes into these.

import { html, type TemplateResult } from 'lit';

/** Stands for a control in a message, until `around` puts the control there. */
export const SLOT = '\ufffc';

/** The words before and after the slot, each in a span, with the control between them. */
export function around(text: string, control: unknown): TemplateResult {
  const [before, after] = text.split(SLOT).map((words) => words.trim());
  return html`<span ?hidden=${!before}>${before}</span> ${control} <span ?hidden=${!after}>${after}</span>`;
}

/** Stresses what is between `<b>` and `</b>`. */
export function stressed(text: string): TemplateResult {
  const [before, inside, after] = text.split(/<\/?b>/);
  return html`${before}<strong>${inside}</strong>${after}`;
}

export const unstressed = (text: string): string => text.replace(/<\/?b>/g, '');
