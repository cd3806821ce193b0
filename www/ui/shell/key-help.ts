// The list of keyboard shortcuts, as a dialog and as a card.

import type { TemplateResult } from 'lit';
import { html } from 'lit';
import { lazy } from '../../engine/lazy.js';
import type { Message } from '../../locales/words.js';
import { message } from '../../locales/words.js';
import { hasPanel } from '../../store/state.js';
import type { Card, Feature, KeyHelp, View } from '../view.js';

/** A lesson takes over Page Up and Page Down, and also ← and → unless they select squares. */
function helpWithGuide({ mode, model }: View): KeyHelp[] {
  const [clicker, arrows] = [
    [message('key-page-up'), message('key-page-down')],
    ['←', '→'],
  ];
  const isTaken = ([keys]: KeyHelp) => [`${clicker}`, `${arrows}`].includes(`${keys}`);
  const rest = mode.keyHelp(model).filter((help) => !isTaken(help));
  if (mode.arrowsChooseSquares?.(model)) return [[clicker, message('keys-lesson')], ...rest];
  return [
    [[...arrows, ...clicker], message('keys-lesson')],
    [['↑', '↓'], message('keys-step')],
    ...rest,
  ];
}

export const keysCard = ({ state: { panelSpace }, mode, model }: View): Card => ({
  name: 'keys',
  title: message('panel-keys'),
  height: 3 + 1.7 * (mode.keyHelp(model).length + 1) * ((panelSpace?.width ?? 0) < 42 ? 1 : 0.5),
  render: (view) =>
    html`<section class="keys" tabindex="0"><h2>${view.say('dialog-keys')}</h2>${keyList(view)}</section>`,
});

function keyList(view: View): TemplateResult {
  const { mode, model, guide, say } = view;
  const key = (name: string | Message) =>
    html`<kbd>${typeof name === 'string' ? name : say(...name)}</kbd>`;
  const entry = ([keys, meaning]: KeyHelp) =>
    html`<div><dt>${keys.map(key)}</dt><dd>${say(...meaning)}</dd></div>`;
  const entries = guide ? helpWithGuide(view) : mode.keyHelp(model);
  return html`<dl>${entries.map(entry)}${entry([['?'], message('keys-help')])}</dl>`;
}

export const keyHelpDialog: Feature = {
  title: message('dialog-keys'),
  icon: 'keys',
  isOffered: ({ state, guide, isTouch }) => (hasPanel(state, 'keys') || !!guide) && !isTouch,
  code: lazy.loaded({ styles: [], dialog: keyList }),
};
