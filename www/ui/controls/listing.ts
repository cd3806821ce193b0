// Renders a line of a program that was syntax-highlighted at build time.

import { html, type TemplateResult } from 'lit';

/** The indentation gets its own span, so that a narrow card can halve its width. */
export function codeLine([first = '', ...rest]: ListingToken[]): TemplateResult {
  const [, indent, text] = typeof first === 'string' ? (first.match(/^( *)(.*)$/s) ?? []) : [];
  const coloured = (token: ListingToken) =>
    typeof token === 'string' ? token : html`<span class=${token[0]}>${token[1]}</span>`;
  return html`<span class="indent">${indent}</span>${[text ?? first, ...rest].map(coloured)}`;
}
