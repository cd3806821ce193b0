// The choice of method, and its settings.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { mustBe } from '../../attributes/values.js';
import { MAX_SIZE, METHODS } from '../../engine/generated/constants.js';
import {
  NUMBERS,
  type NumberName,
  SELECTIONS,
  traitsOfMethod,
} from '../../engine/local-settings.js';
import { message } from '../../locales/words.js';
import { set, setSwitch } from '../../store/actions.js';
import { button, menu, tickBox } from '../../ui/controls/buttons.js';
import { type NumberField, numberField } from '../../ui/controls/number-field.js';
import type { View } from '../../ui/view.js';
import { choose, ownSettings, textbookPopulation, textbookStart } from './actions.js';
import type { LocalModel } from './model.js';
import { edit } from './spec.js';
import { asDigits, between, limitSyntax, parentsSyntax } from './values.js';

/** Always-visible settings, which are key to teaching hill climbing. Other defaults are fine. */
const UNFOLDED: NumberName[] = ['sideways', 'restarts', 'seed'];

const labelled = (view: View, field: NumberField): TemplateResult =>
  html`<label>${view.say(...field.name)}${numberField(view, field)}</label>`;

function breeding(view: View<LocalModel>): TemplateResult {
  const { say, state } = view;
  const { slice, settings } = view.model;
  const name = message('setting-parents');
  const draft = state.draft?.field === name[0] ? state.draft : undefined;
  const textOf = ({ target }: Event) => (target as HTMLInputElement).value;
  const type = (event: Event) =>
    view.dispatch(set({ draft: { field: name[0], text: textOf(event) } }));
  const commit = (event: Event) => {
    const [text, syntax] = [textOf(event), parentsSyntax(settings.n)];
    const parents = syntax.read(text);
    const refusal = !parents && text.trim() && mustBe(name, syntax, text);
    view.act(refusal ? set({ draft: { field: name[0], text, refusal } }) : choose({ parents }));
  };
  const selections = menu(
    say('setting-selection'),
    SELECTIONS,
    (each) => say(`selection-${each}`),
    slice.selection,
    (selection) => view.act(choose({ selection })),
  );
  const text = draft?.text ?? settings.parents?.map(asDigits).join(' ') ?? '';
  return html`<div class="settings">${selections}<label class="parents">${say(...name)}<input
    class="number" autocomplete="off" placeholder=${say('setting-random')} .value=${live(text)}
    aria-invalid=${draft?.refusal !== undefined} @input=${type} @change=${commit}></label></div>`;
}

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
  const isGenetic = method === 'genetic';
  const textbookButton = state.isLocked
    ? nothing
    : button(
        say(isGenetic ? 'local-textbook-population' : 'local-textbook'),
        () => view.act(isGenetic ? textbookPopulation : textbookStart),
        true,
        'link',
      );
  const otherFields = () =>
    names
      .filter((name) => !UNFOLDED.includes(name) && !(name === 'population' && settings.parents))
      .map(box);
  const moreSettings = slice.isUnfolded
    ? html`<div class="settings">${otherFields()}${limit}</div>${isGenetic ? breeding(view) : nothing}`
    : nothing;
  return html`<div class="settings">${methods}${mainFields}</div>
    <div class="switches">
      ${n <= MAX_SIZE ? tickBox(say('switch-by-columns'), isTurned, turn) : nothing}
      ${tickBox(say('local-more'), slice.isUnfolded === true, unfold)}
      ${textbookButton}
    </div>
    ${moreSettings}`;
}
