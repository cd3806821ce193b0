// The code listing, with the current line highlighted.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Statement } from '../../engine/wasm/types.js';
import { tabs } from '../../ui/controls/buttons.js';
import { copyButton } from '../../ui/controls/copy-button.js';
import { afterRender } from '../../ui/controls/directives.js';
import { codeLine, markedLine, plainText } from '../../ui/controls/listing.js';
import { unstressed } from '../../ui/controls/rich-text.js';
import type { Optional, View } from '../../ui/view.js';
import { keyOfSearch } from './actions.js';
import { languagesOf } from './listing.js';
import type { SearchModel } from './model.js';
import { sentence } from './sentence.js';
import { edit } from './spec.js';

const isAt = ({ statements }: ListingLine, statement: Statement | undefined): boolean =>
  statements?.some((each) => each === statement) ?? false;

export function codeCard(view: View<SearchModel>): TemplateResult {
  const { say, model } = view;
  const { point, slice, language, listing, statement, pointedCall, reasons } = model;
  // There is no program to show if the pinned queens break the rules.
  if (!reasons.canStart) {
    const reason = unstressed(say(...sentence(model)));
    return html`<section class="code" aria-label=${say('code')}><p class="hint">${reason}</p></section>`;
  }

  const waitsAt = pointedCall === reasons.calls.length - 1 ? statement : 'call';
  const lit = pointedCall === undefined ? undefined : waitsAt;
  const line = (each: ListingLine) =>
    html`<span class="line ${isAt(each, lit) ? 'lit' : ''}"
      aria-current=${isAt(each, statement)}>${guard([each], () => codeLine(each.tokens))}</span>`;
  const scroll = (pre: HTMLElement) => reveal(pre, listing, lit ?? statement);
  // Use `dispatch`, not `act`: switching languages should not stop playback.
  const languages = tabs(
    say('code-languages'),
    languagesOf(point.algorithm),
    (each) => say(`code-${each}`),
    language,
    (code) => view.dispatch(edit({ code })),
  );
  const program = `${keyOfSearch(point)} ${language} ${slice.show}`;
  const keepInView = afterRender([listing, lit ?? statement, view.state.panelSpace], scroll);
  return html`<section class="code" aria-label=${say('code')}>
    <header>${languages}${copyButton(view, program)}</header>
    <pre tabindex="0" translate="no" ${keepInView}><code>${listing.map(line)}</code></pre>
  </section>`;
}

/** Scrolls to the search function, or as near to it as possible with the statement in view. */
function reveal(pre: HTMLElement, listing: ListingLine[], statement: Statement): void {
  const elements = [...pre.querySelectorAll<HTMLElement>('.line')];
  const linesOf = (wanted: Statement) =>
    elements.filter((_, at) => listing[at] && isAt(listing[at], wanted));
  const topOf = (wanted: Statement) => linesOf(wanted)[0]?.offsetTop ?? 0;
  const topToShow = (wanted: Statement) => {
    const last = linesOf(wanted).at(-1);
    return last ? last.offsetTop + last.offsetHeight - pre.clientHeight : 0;
  };
  // Use any spare space to show the helper functions above it.
  const wanted = Math.max(Math.min(topOf('enter'), topToShow('return')), topToShow(statement));
  const top =
    wanted > topOf(statement)
      ? Math.min(topOf(statement), topToShow(statement) + pre.clientHeight / 4)
      : wanted;
  pre.scrollTop = elements.find((each) => each.offsetTop >= top)?.offsetTop ?? 0;
}

export function currentLine(view: View<SearchModel>): Optional {
  const { listing, statement, stepPanels, races } = view.model;
  if (!stepPanels.includes('code') || races) return nothing;
  return markedLine(view, plainText(listing.find((line) => isAt(line, statement))));
}
