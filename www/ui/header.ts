import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { doNothing, maxSizeIn, resize, set, switchMode } from '../core/actions.js';
import { hasPanel, sliceOf } from '../core/state.js';
import { sizeUpTo } from '../core/values.js';
import { message } from '../locales/words.js';
import { menu, tabs } from './buttons.js';
import { commands } from './commands.js';
import { onResize, type Size } from './directives.js';
import { iconButton } from './icons.js';
import { lessonTitle } from './lesson.js';
import { numberField } from './number-field.js';
import type { Mode, View } from './view.js';

export function header(view: View): TemplateResult {
  return html`<div class="header" part="header"><slot name="heading"></slot>${view.isBoardOnly ? nothing : controls(view)}</div>`;
}

function controls(view: View): TemplateResult {
  const { state, say } = view;
  const offered = commands(view);
  const openMenu = () => view.act(set({ dialog: 'more' }));
  return html`${lessonTitle(view)}${hasPanel(state, 'modes') ? keyed(view.words, modePicker(view)) : nothing}
    ${hasPanel(state, 'size') && !view.mode.hasOwnSize ? sizePicker(view) : nothing}
    <div class="commands">
      ${offered.map(({ icon, name, run }) => iconButton(icon, name, run))}
      ${offered.length > 1 ? iconButton('more', say('dialog-more'), openMenu) : nothing}
    </div>`;
}

/** Tabs, or a menu where they do not fit. That is measured, since it depends on font and language. */
function modePicker(view: View): TemplateResult {
  const { state, modes, say } = view;
  const nameOf = (name: string) => say(...(modes[name] as Mode).title);
  const choose = (name: string) =>
    view.dispatch(switchMode(name), modes[name]?.welcome ?? doNothing);
  const choice = [say('modes-label'), Object.keys(modes), nameOf, state.mode, choose] as const;
  const fold = ({ width }: Size, picker: Element) =>
    picker.classList.toggle('folded', (picker.firstElementChild?.scrollWidth ?? 0) > width + 1);
  return html`<div class="modes" ${onResize(fold, false)}>
    ${tabs(...choice, (mode) => say('mode-spoken', { mode }))}${menu(...choice)}
  </div>`;
}

function sizePicker(view: View): TemplateResult {
  const { say } = view;
  const { n } = sliceOf(view.state).puzzle;
  const max = maxSizeIn(view.modes, view.state.mode);
  return html`<div class="size">
    <span aria-hidden="true">${say('size-label')}</span>
    ${iconButton('minus', say('size-smaller'), () => view.act(resize(n - 1)), n > 1)}
    ${numberField(view, { name: message('size-label'), syntax: sizeUpTo(max), value: n, accept: resize })}
    ${iconButton('plus', say('size-larger'), () => view.act(resize(n + 1)), n < max)}
  </div>`;
}
