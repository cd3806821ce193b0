// The choice of method, and its settings.

import { html, nothing, type TemplateResult } from 'lit';
import { MAX_SIZE, METHODS } from '../../engine/generated/constants.js';
import { NUMBERS, type NumberName, traitsOfMethod } from '../../engine/local-settings.js';
import { message } from '../../locales/words.js';
import { setSwitch } from '../../store/actions.js';
import { button, menu, tickBox } from '../../ui/controls/buttons.js';
import { type NumberField, numberField } from '../../ui/controls/number-field.js';
import type { View } from '../../ui/view.js';
import { choose, ownSettings, textbookStart } from './actions.js';
import type { LocalModel } from './model.js';
import { edit } from './spec.js';
import { between, limitSyntax } from './values.js';

/** Always-visible settings, which are key to teaching hill climbing. Other defaults are fine. */
const UNFOLDED: NumberName[] = ['sideways', 'restarts', 'seed'];

const labelled = (view: View, field: NumberField): TemplateResult =>
  html`<label>${view.say(...field.name)}${numberField(view, field)}</label>`;

export function tools(view: View<LocalModel>): TemplateResult {
  const { say, state } = view;
  const { slice, settings, isTurned } = view.model;
  const { method, n } = settings;
  const names: NumberName[] = [...ownSettings(method), 'seed'];
  const box = (name: NumberName) =>
    labelled(view, {
      name: message(`setting-${name}`),
      syntax: between(NUMBERS[name]),
      value: slice[name],
      isFraction: !NUMBERS[name].isWhole,
      accept: (value) => choose({ [name]: value }),
    });
  const limit = labelled(view, {
    name: message('setting-limit'),
    syntax: limitSyntax(traitsOfMethod(method).maxLimit),
    value: settings.limit,
    accept: (limit) => choose({ limit }),
    blank: { placeholder: message('setting-usual'), action: choose({ limit: undefined }) },
  });
  const methods = menu(
    say('method-label'),
    METHODS,
    (each) => say(`method-${each}`),
    method,
    (method) => view.act(choose({ method })),
  );
  const turn = (isOn: boolean) => view.dispatch(setSwitch('by-columns', isOn));
  const unfold = (isUnfolded: boolean) => view.dispatch(edit({ isUnfolded }));
  const mainFields = names.filter((name) => UNFOLDED.includes(name)).map(box);
  const textbookButton =
    state.isLocked || method === 'genetic'
      ? nothing
      : button(say('local-textbook'), () => view.act(textbookStart), true, 'link');
  const otherFields = () => names.filter((name) => !UNFOLDED.includes(name)).map(box);
  const moreSettings = slice.isUnfolded
    ? html`<div class="settings">${otherFields()}${limit}</div>`
    : nothing;
  return html`<div class="settings">${methods}${mainFields}</div>
    <div class="switches">
      ${n <= MAX_SIZE ? tickBox(say('switch-by-columns'), isTurned, turn) : nothing}
      ${tickBox(say('local-more'), slice.isUnfolded === true, unfold)}
      ${textbookButton}
    </div>
    ${moreSettings}`;
}
