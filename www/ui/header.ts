import { html, nothing, type TemplateResult } from 'lit';
import { resize, set, switchMode } from '../core/actions.js';
import { type DialogName, hasPanel, sliceOf } from '../core/state.js';
import { SIZE } from '../core/values.js';
import { MAX_SIZE } from '../engine/generated/constants.js';
import { message } from '../locales/words.js';
import { tabs } from './buttons.js';
import { iconButton } from './icons.js';
import { numberField } from './number-field.js';
import type { Mode, View } from './view.js';

export function header(view: View): TemplateResult {
  return html`<div class="header" part="header"><slot name="heading"></slot>${view.isBoardOnly ? nothing : controls(view)}</div>`;
}

function controls(view: View): TemplateResult {
  const { state, say } = view;
  const opener = (dialog: DialogName, isOffered: boolean) =>
    isOffered
      ? iconButton(dialog, say(`dialog-${dialog}`), () => view.act(set({ dialog })))
      : nothing;
  return html`${hasPanel(state, 'modes') ? modeTabs(view) : nothing}
    ${hasPanel(state, 'size') ? sizePicker(view) : nothing}
    <div class="openers">
      ${opener('keys', hasPanel(state, 'keys'))}
      ${opener('export', hasPanel(state, 'export'))}
      ${opener('share', view.sharer !== undefined)}
    </div>`;
}

function modeTabs(view: View): TemplateResult {
  const { state, modes, say } = view;
  return tabs(
    say('modes-label'),
    Object.keys(modes),
    (name) => say(...(modes[name] as Mode).title),
    state.mode,
    (name) => view.dispatch(switchMode(name)),
    (mode) => say('mode-spoken', { mode }),
  );
}

function sizePicker(view: View): TemplateResult {
  const { say } = view;
  const { n } = sliceOf(view.state).puzzle;
  return html`<div class="size">
    <span aria-hidden="true">${say('size-label')}</span>
    ${iconButton('minus', say('size-smaller'), () => view.act(resize(n - 1)), n > 1)}
    ${numberField(view, { name: message('size-label'), syntax: SIZE, value: n, accept: resize })}
    ${iconButton('plus', say('size-larger'), () => view.act(resize(n + 1)), n < MAX_SIZE)}
  </div>`;
}
