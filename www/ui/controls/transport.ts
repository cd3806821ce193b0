// The controls of a timeline: the bar of buttons, and the box for a step's number.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Syntax } from '../../attributes/values.js';
import { type MessageId, message } from '../../locales/words.js';
import { doNothing } from '../../store/actions.js';
import { isCollapsed } from '../../store/disclosure.js';
import type { Action } from '../../store/mode.js';
import type { Transport } from '../../timeline/transport.js';
import type { KeyHelp, View } from '../view.js';
import { icon, iconButton } from './icons.js';
import { numberField } from './number-field.js';

/** A mode whose messages name the controls in its own unit, such as "Next solution". */
type Unit = { [Id in MessageId]: Id extends `${infer Name}-slider` ? Name : never }[MessageId];

type AnyTransport = Omit<Transport, 'goToGoal'>;

export interface TransportBar {
  transport: AnyTransport;
  unit: Unit;
  /** What Previous and Next move by, if it is not a step. */
  subunit?: 'line' | 'move';
  /** In steps per second. */
  speeds: number[];
  /** Such as "Step 27 of 17,868". */
  position: string;
  /** The steps that get a dot on the slider. */
  marks?: number[];
}

/** Returns the play/pause action to pass to `act`. It only starts playback, since `act` pauses. */
export const playOrPause = ({ isPlaying, model }: View): Action =>
  (!isPlaying && model.player?.start) || doNothing;

const numberIn = (event: Event): number => Number((event.target as HTMLInputElement).value);

export function transportBar(view: View, bar: TransportBar): TemplateResult {
  const { transport, unit, subunit = unit, speeds, position, marks = [] } = bar;
  const { say } = view;
  const { first, last } = transport;
  const { navigation } = view.model;
  const [canGoBack, canGoOn] = [navigation.canStep(-1), navigation.canStep(1)];
  const { isPlaying } = view;
  const toggle = isPlaying ? 'pause' : 'play';
  const canSlide = !transport.isEmpty && first < last && Number.isFinite(last);
  const [min, max, value] = canSlide ? [first, last, transport.thumb] : [0, 1, 0];
  const slider = html`<input type="range" aria-label=${say(`${unit}-slider`)} aria-valuetext=${position}
    min=${min} max=${max} ?disabled=${!canSlide} .value=${live(`${value}`)}
    @input=${(event: Event) => view.act(transport.goTo(numberIn(event)))}>`;
  const mark = (step: number) => html`<i .style=${`--at: ${(step - min) / (max - min)}`}></i>`;
  const option = (speed: number) =>
    html`<option value=${speed}
      .selected=${live(speed === transport.speed)}>${say('speed', { speed })}</option>`;
  const canJumpToEnd = canGoOn && transport.canReachLast;
  const previous = () => view.act(navigation.move(-1));
  const next = () => view.act(navigation.move(1));
  const canPlay = isPlaying || canGoBack || canGoOn;
  const previousButton = iconButton('previous', say(`${subunit}-previous`), previous, canGoBack);
  const playButton = iconButton(toggle, say(toggle), () => view.act(playOrPause(view)), canPlay);
  const scrubber = html`<div class="scrubber">${marks.map(mark)}${slider}</div>`;
  const speedMenu = html`<select class="speed" aria-label=${say(`${subunit}-speed`)}
    title=${say(`${subunit}-speed`)}
    @change=${(event: Event) => view.dispatch(transport.setSpeed(numberIn(event)))}>
    ${speeds.map(option)}
  </select>`;
  if (view.mode.disclosure && isCollapsed(view.state))
    return html`<div class="transport simple">
      ${previousButton}${playButton}${scrubber}${speeds.length > 0 ? speedMenu : nothing}
      <button type="button" class="primary next" aria-label=${say(`${subunit}-next`)}
        data-label=${say('next')} aria-disabled=${!canGoOn}
        @click=${() => canGoOn && next()}>${icon('next')}</button>
    </div>`;
  return html`<div class="transport">
    <div class="steps">
      ${iconButton('first', say(`${unit}-first`), () => view.act(navigation.toFirst), canGoBack)}
      ${previousButton}${playButton}
      ${iconButton('next', say(`${subunit}-next`), next, canGoOn)}
      ${iconButton('last', say(`${unit}-last`), () => view.act(navigation.toLast), canJumpToEnd)}
    </div>
    ${scrubber}${speedMenu}
  </div>`;
}

export function stepBox(
  view: View,
  transport: AnyTransport,
  unit: Unit,
  syntax: Syntax<number>,
): TemplateResult {
  return numberField(view, {
    name: message(`${unit}-number`),
    syntax,
    value: transport.step,
    accept: (step) => transport.goTo(step),
    refuse: (step) => (transport.has(step) ? undefined : view.mode.explainMiss?.(view.model, step)),
    isPlayed: true,
  });
}

export const transportKeys = (unit: Unit): KeyHelp[] => [
  [['←', '→'], message('keys-step')],
  [[message('key-page-up'), message('key-page-down')], message('keys-clicker')],
  [[message('key-home'), message('key-end')], message('keys-ends')],
  [[message('key-space')], message('keys-play')],
  [[message('key-tab')], message(`${unit}-keys-tab`)],
];
