import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SPEEDS } from '../modes/player.js';
import { iconButton } from './icons.js';
import * as text from './text.js';
import type { Viewer } from './viewer.js';

const numberIn = (event: Event): number => Number((event.target as HTMLInputElement).value);

export function transport(viewer: Viewer): TemplateResult {
  const { mode, player } = viewer;
  const { label } = text;
  const canGoBack = mode.canStep(-1);
  const canGoOn = mode.canStep(1);
  const canJump = (mode.total ?? 0) > 1;
  const playIcon = player.isPlaying ? 'pause' : 'play';
  const position = mode.total ? (mode.seeking ?? mode.shown)?.number : undefined;
  const setSpeed = (event: Event) => {
    player.speed = numberIn(event);
  };
  return html`<div class="transport">
    <div class="steps">
      ${iconButton('first', label.first, () => viewer.goTo(1), canGoBack)}
      ${iconButton('previous', label.previous, () => viewer.step(-1), canGoBack)}
      ${iconButton(playIcon, label[playIcon], () => viewer.togglePlay(), player.isPlaying || canGoBack || canGoOn)}
      ${iconButton('next', label.next, () => viewer.step(1), canGoOn)}
      ${iconButton('last', label.last, () => viewer.goTo(-1), canGoOn)}
    </div>
    <input type="range" aria-label=${label.slider} aria-valuetext=${text.position(mode)}
      min="1" max=${mode.total || 1} ?disabled=${!canJump}
      .value=${live(`${position ?? 1}`)} @input=${(event: Event) => viewer.goTo(numberIn(event))}>
    ${mode.isCountable ? iconButton('random', label.random, () => viewer.goToRandom(), canJump) : nothing}
    <select aria-label=${label.speed} title=${label.speed} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.speed}>${speed}×</option>`)}
    </select>
  </div>`;
}
