import { html, type TemplateResult } from 'lit';

/** A row of buttons, of which one is chosen. */
export function tabs<T extends string>(
  label: string,
  values: readonly T[],
  names: Record<T, string>,
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const tab = (value: T) =>
    html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${names[value]}</button>`;
  return html`<div class="tabs" role="group" aria-label=${label}>${values.map(tab)}</div>`;
}
