// The method as a program, with the settings filled in and the next step's line marked.

import LISTINGS from 'listings:local';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MAX_SIZE } from '../../engine/generated/constants.js';
import type { Settings } from '../../engine/wasm/types.js';
import { tabs } from '../../ui/controls/buttons.js';
import { copyButton } from '../../ui/controls/copy-button.js';
import { afterRender } from '../../ui/controls/directives.js';
import { codeLine } from '../../ui/controls/listing.js';
import type { View } from '../../ui/view.js';
import type { LocalModel } from './model.js';
import { edit, LANGUAGES } from './spec.js';

/**
 * Returns the listing. It counts attacks pair by pair, which is clear but too slow for a large
 * board, so a large size is not filled in.
 */
export function listingOf(settings: Settings, language: string): ListingLine[] {
  const values: Record<string, unknown> =
    settings.n <= MAX_SIZE ? { ...settings } : { ...settings, n: undefined };
  const filledIn = (token: ListingToken) =>
    typeof token === 'string'
      ? token.replace(/^( ?(\w+) = )([\d.]+|\[\])(?=;?\n)/, (all, head, name) =>
          values[name] === undefined ? all : head + JSON.stringify(values[name]),
        )
      : ([token[0], token[1].replace('tournament', settings.selection ?? '$&')] as ListingToken);
  const lines = LISTINGS[`${settings.method} ${language}`] ?? [];
  return lines.map((line) => ({ ...line, tokens: line.tokens.map(filledIn) }));
}

function reveal(pre: HTMLElement): void {
  const line = pre.querySelector<HTMLElement>('[aria-current=true]');
  const top = (line?.offsetTop ?? 0) - pre.scrollTop;
  if (line && (top < 0 || top + line.offsetHeight > pre.clientHeight))
    pre.scrollTop = line.offsetTop - 0.7 * pre.clientHeight;
}

export function codeCard(view: View<LocalModel>): TemplateResult {
  const { say } = view;
  const { slice, settings, frame, run } = view.model;
  const language = slice.code ?? LANGUAGES[0];
  const statement = frame?.next ?? (frame && run?.value?.stop) ?? '';
  const program = `${JSON.stringify(settings)} ${language}`;
  const line = ({ tokens, statements }: ListingLine) =>
    html`<span class="line"
      aria-current=${statements?.includes(statement) ?? false}>${codeLine(tokens)}</span>`;
  const languages = tabs(
    say('code-languages'),
    LANGUAGES,
    (each) => say(`code-${each}`),
    language,
    (code) => view.dispatch(edit({ code })),
  );
  const sizeNote =
    settings.n > MAX_SIZE ? html`<p class="aside">${say('local-listing-size')}</p>` : nothing;
  const lines = guard([program, statement], () => listingOf(settings, language).map(line));
  return html`<section class="code" aria-label=${say('code')}>
    <header>${languages}${sizeNote}${copyButton(view, program)}</header>
    <pre tabindex="0" translate="no"
      ${afterRender([program, statement, view.state.panelSpace], reveal)}><code>${lines}</code></pre>
  </section>`;
}
