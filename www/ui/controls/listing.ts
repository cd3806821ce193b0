// Renders a line of a program that was syntax-highlighted at build time.

import { html, nothing, type TemplateResult } from 'lit';
import type { Optional, View } from '../view.js';

/** The indentation gets its own span, so that a narrow card can halve its width. */
export function codeLine([first = '', ...rest]: ListingToken[]): TemplateResult {
  const [, indent, text] = typeof first === 'string' ? (first.match(/^( *)(.*)$/s) ?? []) : [];
  const coloured = (token: ListingToken) =>
    typeof token === 'string' ? token : html`<span class=${token[0]}>${token[1]}</span>`;
  return html`<span class="indent">${indent}</span>${[text ?? first, ...rest].map(coloured)}`;
}

export const plainText = (line: ListingLine | undefined): string =>
  line?.tokens.map((token) => (typeof token === 'string' ? token : token[1])).join('') ?? '';

/**
 * Repeats the code's marked line in the caption, if the code is under the board and so may be off
 * the screen. Screen readers have the code itself.
 */
export function markedLine({ state }: View, text: string): Optional {
  if (state.panelSpace?.isBeside !== false) return nothing;
  return html`<p class="marked-line" aria-hidden="true" translate="no"><span>${text.trim()}</span></p>`;
}
