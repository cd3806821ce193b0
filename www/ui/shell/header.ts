import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { sizeUpTo } from '../../attributes/values.js';
import { message } from '../../locales/words.js';
import { doNothing, maxSizeIn, resize, switchMode } from '../../store/actions.js';
import { startCommand } from '../../store/commands.js';
import { hasPanel, sliceOf } from '../../store/state.js';
import { menu, tabs } from '../controls/buttons.js';
import { onResize, type Size } from '../controls/directives.js';
import { iconButton } from '../controls/icons.js';
import { numberField } from '../controls/number-field.js';
import type { Mode, View } from '../view.js';
import { toolbar } from './toolbar.js';

export function header(view: View): TemplateResult {
  const content = view.isBoardOnly ? nothing : controls(view);
  return html`<div class="header" part="header"><slot name="heading"></slot>${content}</div>`;
}

function controls(view: View): TemplateResult {
  const { state, mode, guide } = view;
  return html`${guide?.heading(view)}
    ${hasPanel(state, 'modes') ? keyed(view.words, modePicker(view)) : nothing}
    ${hasPanel(state, 'size') && mode.resize !== null ? sizePicker(view) : nothing}
    ${toolbar(view)}`;
}

function openMode(view: View, name: string): void {
  const { code } = view.modes[name] as Mode;
  const welcome = code.value && (code.value.welcome ?? doNothing);
  const download = startCommand({
    name: 'welcome',
    run: () => code.load(),
    isCurrent: ({ mode }) => mode === name,
    onDone: () => code.value?.welcome ?? doNothing,
  });
  view.dispatch(switchMode(name), welcome ?? download);
}

/**
 * Renders tabs, or a menu if they do not fit. The fit is measured, as font and language affect it.
 */
function modePicker(view: View): TemplateResult {
  const { state, modes, say } = view;
  const nameOf = (name: string) => say(...(modes[name] as Mode).title);
  const choose = (name: string) => openMode(view, name);
  const prefetch = ({ target }: Event) => {
    const tab = (target as Element).closest('button');
    const index = [...(tab?.parentElement?.children ?? [])].indexOf(tab as Element);
    Object.values(modes)[index]?.code.load();
  };
  const choice = [say('modes-label'), Object.keys(modes), nameOf, state.mode, choose] as const;
  const fold = ({ width }: Size, picker: Element) =>
    picker.classList.toggle('folded', (picker.firstElementChild?.scrollWidth ?? 0) > width + 1);
  return html`<div class="modes" ${onResize(fold, false)} @pointerover=${prefetch} @focusin=${prefetch}>
    ${tabs(...choice, (mode) => say('mode-spoken', { mode }))}${menu(...choice)}
  </div>`;
}

function sizePicker(view: View): TemplateResult {
  const { say } = view;
  const { n } = sliceOf(view.state).puzzle;
  const max = maxSizeIn(view.modes, view.state.mode);
  const accept = view.mode.resize ?? resize;
  const field = { name: message('size-label'), syntax: sizeUpTo(max), value: n, accept };
  return html`<div class="size">
    <span aria-hidden="true">${say('size-label')}</span>
    ${iconButton('minus', say('size-smaller'), () => view.act(accept(n - 1)), n > 1)}
    ${numberField(view, field)}
    ${iconButton('plus', say('size-larger'), () => view.act(accept(n + 1)), n < max)}
  </div>`;
}
