// The listing. Each event has its line, which ends in a comment that names it.

import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CODE_LANGUAGES } from '../../core/options.js';
import { tabs } from '../../ui/buttons.js';
import { copyButton } from '../../ui/copy-button.js';
import { afterRender } from '../../ui/directives.js';
import type { View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import { edit } from './state.js';

/** After the line that takes a queen back, the search function ends within so many. */
const CLOSING_LINES = 2;

export function codeCard(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { point, snapshot, slice } = view.model;
  const { n, algorithm } = point;
  const language = slice.code ?? CODE_LANGUAGES[0];
  const lines = LISTINGS[`${algorithm} ${language}`] ?? [];
  const listing = `${algorithm} ${language} ${n}`;
  const coloured = (token: ListingToken) =>
    typeof token === 'string'
      ? token.replace('n = 8', `n = ${n}`)
      : html`<span class=${token[0]}>${token[1]}</span>`;
  // The indent is apart, so that a narrow card can halve it.
  const indented = ([first = '', ...rest]: ListingToken[]) => {
    const [, indent, text] = typeof first === 'string' ? (first.match(/^( *)(.*)$/s) ?? []) : [];
    return html`<span class="indent">${indent}</span>${[text ?? first, ...rest].map(coloured)}`;
  };
  const line = ({ event, tokens }: ListingLine) =>
    html`<span class="line" aria-current=${event === snapshot.event}>${guard([listing], () => indented(tokens))}</span>`;
  const scroll = (pre: HTMLElement) => reveal(pre, lines, snapshot.event);
  // Not `act`: another language is no reason to stop playing.
  const languages = tabs(
    say('code-languages'),
    CODE_LANGUAGES,
    (each) => say(`code-${each}`),
    language,
    (code) => view.dispatch(edit({ code })),
  );
  return html`<section class="code" aria-label=${say('code')}>
    <header>${languages}${copyButton(view, listing)}</header>
    <pre tabindex="0" translate="no" ${afterRender([listing, snapshot.event, view.state.room], scroll)}><code>${lines.map(line)}</code></pre>
  </section>`;
}

/** Scrolls to the search function, or as far from it as the current line needs. */
function reveal(pre: HTMLElement, lines: ListingLine[], event: string): void {
  const elements = [...pre.querySelectorAll<HTMLElement>('.line')];
  const indexOf = (name: string) => lines.findIndex((line) => line.event === name);
  const topToShow = (index: number) => {
    const last = elements[index] ?? elements.at(-1);
    return last ? last.offsetTop + last.offsetHeight - pre.clientHeight : 0;
  };
  const definition = elements.find((each) => each.textContent?.includes(' search('));
  // Spare room goes to the helpers above the function.
  const wanted = Math.min(definition?.offsetTop ?? 0, topToShow(indexOf('remove') + CLOSING_LINES));
  const top = Math.max(wanted, topToShow(indexOf(event)));
  pre.scrollTop = elements.find((each) => each.offsetTop >= top)?.offsetTop ?? 0;
}
