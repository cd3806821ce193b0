// The card with the kinds of help that a player may switch on.

import { html, nothing, type TemplateResult } from 'lit';
import { MAX_JOINED_ROWS } from '../../engine/generated/constants.js';
import { setSwitch } from '../../store/actions.js';
import { heatLegend } from '../../ui/board/heat-legend.js';
import { tabs, toggle } from '../../ui/controls/buttons.js';
import type { View } from '../../ui/view.js';
import type { PlayModel } from './model.js';
import { edit, HINTS, type Hints } from './spec.js';

export function helpCard(view: View<PlayModel>): TemplateResult {
  const { state, model, say } = view;
  const { hints } = model.slice;
  const choose = (hints: Hints) => view.dispatch(edit({ hints, hintStep: 0 }));
  const hintTabs = tabs(
    say('play-hints'),
    HINTS,
    (each) => say(`play-hints-${each}`),
    hints,
    choose,
  );
  const choice = html`<div class="row hints"><span
    aria-hidden="true">${say('play-hints')}</span>${hintTabs}</div>`;
  return html`<section class="help">
    <h2>${say('play-help')}</h2>
    ${hints === 'off' ? nothing : switches(view)}
    ${state.isLocked ? nothing : choice}
    ${hints === 'off' ? html`<p class="hint">${say('play-hints-off-about')}</p>` : nothing}
  </section>`;
}

function switches(view: View<PlayModel>): TemplateResult {
  const { say } = view;
  const { slice, canCount, heat } = view.model;
  const { isLocked } = view.state;
  const switchFor = (word: string, name: string, enabled = true) =>
    toggle(
      name,
      enabled && slice.show.includes(word),
      (isOn) => view.dispatch(setSwitch(word, isOn)),
      enabled,
    );
  const shadeSwitch = switchFor('attacks', say('play-shade'));
  const heatSwitch = isLocked ? nothing : switchFor('heat', say('play-heat'), canCount);
  const heatHint =
    canCount || isLocked
      ? nothing
      : html`<p class="hint">${say('play-heat-too-many', { rows: MAX_JOINED_ROWS })}</p>`;
  return html`<div class="row">${shadeSwitch}${heatSwitch}</div>
    ${heatHint}
    ${heat ? heatLegend(view, heat) : nothing}`;
}
