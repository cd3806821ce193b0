// The row above the cards, and the first screen's invitations under them.

import { html, nothing, type TemplateResult } from 'lit';
import { hasDisclosure, isCollapsed, setExpanded } from '../../store/disclosure.js';
import type { Invitation } from '../../store/mode.js';
import { hasPanel } from '../../store/state.js';
import { tabs } from '../controls/buttons.js';
import { icon } from '../controls/icons.js';
import type { Mode, Optional, View } from '../view.js';
import { chooseInTab, modesInTab, openTab } from './mode-tabs.js';
import { sizePicker } from './size-picker.js';

export function options(view: View): Optional {
  const { state, mode, say } = view;
  if (!hasPanel(state, 'modes')) return nothing;
  const isClosed = isCollapsed(state);
  const disclosure =
    mode.disclosure && hasDisclosure(state)
      ? html`<button type="button" class="disclosure" aria-expanded=${!isClosed}
        @click=${() => view.dispatch(setExpanded(isClosed))}
        >${icon('next')}${say(...mode.disclosure)}</button>`
      : nothing;
  return html`<div class="options">${modeSwitch(view)}${sizePicker(view)}${disclosure}</div>`;
}

/** In a shared tab, shows which mode has taken the input, and lets the user choose the other. */
function modeSwitch(view: View): Optional {
  const { state, modes, say } = view;
  const names = modesInTab(view, state.mode);
  if (names.length < 2) return nothing;
  const nameOf = (name: string) => say(...(modes[name] as Mode).title);
  const choose = (name: string) => chooseInTab(view, name);
  return html`<div class="read-as"><span aria-hidden="true">${say('read-as')}</span>
    ${tabs(say('read-as'), names, nameOf, state.mode, choose)}</div>`;
}

export function invitations(view: View): Optional {
  const { state, modes, features, say } = view;
  if (!isCollapsed(state) || state.isLocked || state.mode !== Object.keys(modes)[0]) return nothing;
  const invite = ({ title, about }: Invitation, open: () => void): TemplateResult => {
    const onClick = () => {
      open();
      // This button disappears, so keep the focus in the element and start at the top.
      view.host.renderRoot.querySelector<HTMLElement>('.app')?.focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    return html`<button type="button" @click=${onClick}>
      <strong>${say(...title)}</strong> <span>${say(...about)}</span></button>`;
  };
  const toFeatures = Object.values(features).map(
    ({ invitation }) => invitation && invite(invitation, () => view.act(invitation.open(view))),
  );
  const toModes = Object.entries(modes).map(
    ([name, { invitation }]) => invitation && invite(invitation, () => openTab(view, name)),
  );
  return html`<div class="invitations">${toFeatures}${toModes}</div>`;
}
