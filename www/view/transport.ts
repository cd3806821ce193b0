import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton } from './icons.js';
import type { Stepper } from './screen.js';
import * as text from './text.js';

const numberIn = (event: Event): number => Number((event.target as HTMLInputElement).value);

export function transport(screen: Stepper): TemplateResult {
  const { labels, mode, track, viewer } = screen;
  const { player } = viewer;
  const canGoBack = mode.canStep(-1);
  const canGoOn = mode.canStep(1);
  const playIcon = player.isPlaying ? 'pause' : 'play';
  const slide = (event: Event) => viewer.act(() => mode.goTo(numberIn(event)));
  const setSpeed = (event: Event) => {
    player.speed = numberIn(event);
  };
  const slider = html`<input type="range" aria-label=${labels.slider} aria-valuetext=${screen.position}
    min=${track?.first ?? 0} max=${track?.last ?? 1} ?disabled=${!track}
    .value=${live(`${track?.value ?? 0}`)} @input=${slide}>`;
  const option = (speed: number) =>
    html`<option value=${speed} .selected=${live(speed === player.speed)}>${text.speed(speed)}</option>`;
  return html`<div class="transport">
    <div class="steps">
      ${iconButton('first', labels.first, () => viewer.act(() => mode.goToFirst()), canGoBack)}
      ${iconButton('previous', labels.previous, () => viewer.step(-1), canGoBack)}
      ${iconButton(playIcon, text.label[playIcon], () => viewer.togglePlay(), player.isPlaying || canGoBack || canGoOn)}
      ${iconButton('next', labels.next, () => viewer.step(1), canGoOn)}
      ${iconButton('last', labels.last, () => viewer.act(() => mode.goToLast()), canGoOn && screen.hasLast)}
    </div>
    ${screen.aroundSlider(slider)}
    <select class="speed" aria-label=${labels.speed} title=${labels.speed} @change=${setSpeed}>
      ${screen.speeds.map(option)}
    </select>
  </div>`;
}
