// Shows how to write a log from a program in a language that cannot be run here.

import { html, nothing, type TemplateResult } from 'lit';
import { tabs } from '../../ui/controls/buttons.js';
import { copyButton } from '../../ui/controls/copy-button.js';
import type { View } from '../../ui/view.js';
import type { DebugModel } from './model.js';
import { edit } from './spec.js';

export function loggingCard(view: View<DebugModel>): TemplateResult {
  const { say } = view;
  const { addOn, slice } = view.model;
  const all = addOn?.printLines ?? {};
  const [first = ''] = Object.keys(all);
  const chosen = slice.loggedFrom ?? first;
  const choose = (loggedFrom: string) => view.dispatch(edit({ loggedFrom }));
  const languageTabs = tabs(
    say('debug-logging-languages'),
    Object.keys(all),
    String,
    chosen,
    choose,
  );
  return html`<section class="logging" aria-label=${say('debug-logging')}>
    <header>${languageTabs}${addOn ? copyButton(view, chosen) : nothing}</header>
    <pre tabindex="0" translate="no">${all[chosen]}</pre>
    <p class="hint">${say('debug-logging-hint')}</p>
  </section>`;
}
