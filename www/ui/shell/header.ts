import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { hasPanel } from '../../store/state.js';
import { menu, tabs } from '../controls/buttons.js';
import { onResize, type Size } from '../controls/directives.js';
import type { Mode, View } from '../view.js';
import { firstOfTabs, modesInTab, openTab, tabTitle } from './mode-tabs.js';
import { sizePicker } from './size-picker.js';
import { toolbar } from './toolbar.js';

export function header(view: View): TemplateResult {
  const content = view.isBoardOnly ? nothing : controls(view);
  return html`<div class="header" part="header"><slot name="heading"></slot>${content}</div>`;
}

/** With mode tabs there is no space for the size picker, which then goes above the cards. */
function controls(view: View): TemplateResult {
  return html`${view.guide?.heading(view)}
    ${hasPanel(view.state, 'modes') ? keyed(view.words, modePicker(view)) : sizePicker(view)}
    ${toolbar(view)}`;
}

/**
 * Renders tabs, or a menu if they do not fit. The fit is measured, as font and language affect it.
 */
function modePicker(view: View): TemplateResult {
  const { state, modes, say } = view;
  const names = firstOfTabs(view);
  const nameOf = (name: string) => say(...tabTitle(modes[name] as Mode));
  const choose = (name: string) => openTab(view, name);
  const prefetch = ({ target }: Event) => {
    const tab = (target as Element).closest('button');
    const index = [...(tab?.parentElement?.children ?? [])].indexOf(tab as Element);
    modes[names[index] ?? '']?.code.load();
  };
  const current = modesInTab(view, state.mode)[0] as string;
  const choice = [say('modes-label'), names, nameOf, current, choose] as const;
  const fold = ({ width }: Size, picker: Element) =>
    picker.classList.toggle('folded', (picker.firstElementChild?.scrollWidth ?? 0) > width + 1);
  return html`<div class="modes" ${onResize(fold, false)} @pointerover=${prefetch} @focusin=${prefetch}>
    ${tabs(...choice, (mode) => say('mode-spoken', { mode }))}${menu(...choice)}
  </div>`;
}
