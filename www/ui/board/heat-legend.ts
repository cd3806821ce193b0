import { html, type TemplateResult } from 'lit';
import { HEAT_COLOURS } from '../../engine/generated/constants.js';
import type { Heat } from '../../store/counts.js';
import { around, SLOT } from '../controls/rich-text.js';
import type { View } from '../view.js';

/** Renders the heat map's legend. It reserves its space while the counts are being computed. */
export function heatLegend({ say }: View, { counts }: Heat): TemplateResult {
  const used = counts?.filter((count) => count > 0) ?? [];
  if (used.length === 0) return html`<p class="scale">${counts && say('heat-none')}</p>`;
  const swatches = HEAT_COLOURS.map((colour) => html`<i .style=${`background: ${colour}`}></i>`);
  const legend = say('heat-legend', {
    min: Math.min(...used),
    max: Math.max(...used),
    scale: SLOT,
  });
  return html`<p class="scale">${around(legend, html`<span class="colours">${swatches}</span>`)}</p>`;
}
