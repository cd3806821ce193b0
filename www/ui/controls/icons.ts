import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../engine/types.js';

const PATHS = {
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  play: 'M8.5 6v12l10-6z',
  pause: 'M9 6v12M15 6v12',
  minus: 'M7 12h10',
  plus: 'M7 12h10M12 7v10',
  random: 'M4 7h3l8 10h5M4 17h3l2-2.5M13 9.5L15 7h5M18 4.5L20.5 7 18 9.5M18 14.5l2.5 2.5-2.5 2.5',
  undo: 'M9 6l-4 4 4 4M5 10h9.5a4.5 4.5 0 0 1 0 9H11',
  redo: 'M15 6l4 4-4 4M19 10H9.5a4.5 4.5 0 0 0 0 9H13',
  tick: 'M6.5 12.5l4 4 7-8.5',
  question: 'M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5h0',
  export: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14',
  share: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  keys: 'M3 6.5h18v11H3zM7.5 10.5h0M12 10.5h0M16.5 10.5h0M9 14h6',
  lessons:
    'M12 7c-2-1.6-5-2-8.5-1.5v12C7 17 10 17.4 12 19c2-1.6 5-2 8.5-1.5v-12C17 5 14 5.4 12 7v12',
  language:
    'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17c-4.6 4.6-4.6 12.4 0 17 4.6-4.6 4.6-12.4 0-17M3.5 12h17',
  pencil: 'M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5',
  pinned: 'M9 4h6l-.5 6 3 4h-11l3-4zM12 14v6.5',
  blocked: 'M5 5h14v14H5zM5 5l14 14M19 5L5 19',
  more: 'M5 12h.5M11.75 12h.5M18.5 12h.5',
  grow: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15',
  shrink: 'M4.5 9H9V4.5M15 4.5V9h4.5M19.5 15H15v4.5M9 19.5V15H4.5',
  close: 'M7 7l10 10M17 7L7 17',
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}/></svg>`;

/** A button that shows only an icon. */
export function iconButton(
  kind: Icon,
  name: string,
  act: () => void,
  enabled = true,
): TemplateResult {
  return html`<button type="button" class="icon ${kind}" aria-label=${name} title=${name}
    aria-disabled=${!enabled} @click=${() => enabled && act()}>${icon(kind)}</button>`;
}

/** Returns a check mark or a cross, or nothing if the result is unknown. */
export const markIcon = (isGood: boolean | undefined): TemplateResult | typeof nothing =>
  isGood === undefined
    ? nothing
    : html`<span class="mark ${isGood ? '' : 'bad'}">${icon(isGood ? 'tick' : 'close')}</span>`;

/** Returns a check mark, a cross or a question mark. */
export const outcomeIcon = (outcome: Outcome | undefined): TemplateResult | typeof nothing =>
  outcome === 'unjudged'
    ? html`<span class="mark unsure">${icon('question')}</span>`
    : markIcon(outcome && outcome === 'correct');
