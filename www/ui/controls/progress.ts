import { html, nothing, type TemplateResult } from 'lit';
import { type Message, message } from '../../locales/words.js';
import type { Action, Busy } from '../../store/mode.js';
import type { Progress } from '../../store/work.js';
import type { View } from '../view.js';
import { button } from './buttons.js';

const SECONDS_IN = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60 };
const MAX_ESTIMATE_SECONDS = 100 * SECONDS_IN.year;

function timeLeft(seconds: number): Message {
  if (seconds > MAX_ESTIMATE_SECONDS) return message('time-left-endless');
  const units = Object.entries(SECONDS_IN);
  const [unit, length] = units.find(([, length]) => seconds >= 2 * length) ?? ['second', 1];
  return message('time-left', { unit, count: Math.ceil(seconds / length) });
}

/** Renders a progress bar, the time left (or `detail` until that is known) and a Cancel button. */
export function progressBar(
  view: View,
  name: Message,
  { progress, detail, cancel }: { progress: Progress; detail?: Message; cancel: Action },
): TemplateResult {
  const { fraction, secondsLeft } = progress;
  const words = secondsLeft === undefined ? detail : timeLeft(secondsLeft);
  return html`<div class="progress">
    <progress aria-label=${view.say(...name)} value=${fraction ?? nothing}></progress>
    <span>${words && view.say(...words)}</span>
    ${button(view.say('cancel'), () => view.act(cancel), true, 'link')}
  </div>`;
}

/** The card on the board while slow work is under way. */
export function busyCard(view: View, busy: Busy): TemplateResult {
  return html`<div class="searching">
    <strong>${view.say(...busy.title)}</strong>${progressBar(view, message('searching'), busy)}
  </div>`;
}
