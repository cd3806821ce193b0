import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from './icons.js';

/** Uses `aria-disabled` when it is not enabled, because a `disabled` button would lose focus. */
export function button(name: string, act: () => void, enabled = true, style = ''): TemplateResult {
  return html`<button type="button" class=${style || nothing} aria-disabled=${!enabled}
    @click=${() => enabled && act()}>${name}</button>`;
}

/** For an action that must not be repeated by accident: a double click counts once. */
export function onceButton(
  name: string,
  act: () => void,
  enabled = true,
  style = '',
): TemplateResult {
  const onClick = ({ detail }: MouseEvent) => enabled && detail < 2 && act();
  return html`<button type="button" class=${style || nothing} aria-disabled=${!enabled}
    @click=${onClick}>${name}</button>`;
}

export function toggle(
  name: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
  enabled = true,
): TemplateResult {
  return html`<button type="button" class="toggle" aria-pressed=${isOn} aria-disabled=${!enabled}
    @click=${() => enabled && set(!isOn)}>${name}</button>`;
}

/** A visually lighter toggle, for use in a row of several. */
export function tickBox(name: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<button type="button" aria-pressed=${isOn}
    @click=${() => set(!isOn)}>${icon('tick')}${name}</button>`;
}

/** A row of buttons, of which one is chosen. */
export function tabs<T>(
  label: string,
  values: readonly T[],
  nameOf: (value: T) => string,
  chosen: T | undefined,
  choose: (value: T) => void,
  spoken?: (name: string) => string,
): TemplateResult {
  const tab = (value: T) =>
    html`<button type="button" aria-label=${spoken?.(nameOf(value)) ?? nothing}
      aria-pressed=${value === chosen} @click=${() => choose(value)}>${nameOf(value)}</button>`;
  return html`<div class="tabs" role="group" aria-label=${label}>${values.map(tab)}</div>`;
}

/** Like `tabs`, but as a drop-down list that takes the space of one button. */
export function menu<T extends string>(
  label: string,
  values: readonly T[],
  nameOf: (value: T) => string,
  chosen: T,
  choose: (value: T) => void,
  groupOf?: (value: T) => string,
): TemplateResult {
  const option = (value: T) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${nameOf(value)}</option>`;
  const group = (name: string) => {
    const members = values.filter((value) => groupOf?.(value) === name);
    return html`<optgroup label=${name}>${members.map(option)}</optgroup>`;
  };
  const options = groupOf ? [...new Set(values.map(groupOf))].map(group) : values.map(option);
  const onChange = ({ target }: Event) => choose((target as HTMLSelectElement).value as T);
  return html`<select class="menu" aria-label=${label} @change=${onChange}>${options}</select>`;
}
