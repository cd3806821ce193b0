// A chart of attacks over time. Clicking or dragging on it jumps to a step.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Recording } from '../../engine/recording.js';
import { type Message, message } from '../../locales/words.js';
import { clamp } from '../../store/numbers.js';
import type { View } from '../../ui/view.js';
import type { LocalModel } from './model.js';

const MAX_TICKS = 4;

/** Returns round axis ticks from 0, up to the first that is at least the curve's maximum. */
function ticksOf({ curve }: Recording): number[] {
  const most = Math.max(1, ...curve.map(([, attacks]) => attacks));
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(most / MAX_TICKS)));
  const gap = unit * ([1, 2, 5].find((digit) => digit * unit * MAX_TICKS >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / gap) + 1 }, (_, at) => at * gap);
}

const ending = ({ stop, steps, last }: Recording): Message =>
  steps === last
    ? message('local-ending', { stop, last })
    : message('local-ending-restarts', { stop, steps, restarts: last - steps });

export function chartCard(view: View<LocalModel>): TemplateResult {
  const { say, model } = view;
  const recording = model.run?.value;
  const summary = recording ? say(...ending(recording)) : nothing;
  return html`<section class="progression">
    <header><h2 class="specific">${say('local-chart')}</h2><p class="aside">${summary}</p></header>
    ${recording ? plot(view, recording) : nothing}
  </section>`;
}

function plot(view: View<LocalModel>, recording: Recording): TemplateResult {
  const { frame, transport } = view.model;
  const ticks = ticksOf(recording);
  const [width, height] = [Math.max(recording.last, 1), ticks.at(-1) ?? 1];
  const place = (step: number, attacks: number) => `--x: ${step / width}; --y: ${attacks / height}`;
  const seek = (event: PointerEvent) => {
    const box = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') box.setPointerCapture(event.pointerId);
    if (!box.hasPointerCapture(event.pointerId)) return;
    const step = Math.round(clamp(event.offsetX / box.clientWidth, 0, 1) * recording.last);
    view.act(view.model.transport.goTo(step));
  };
  const tickLabel = (tick: number) =>
    html`<span .style=${place(0, tick)}>${view.words.number(tick)}</span>`;
  const axisAndCurve = () => {
    const points = recording.curve.map(([step, attacks]) => `${step},${height - attacks}`);
    const line = svg`<polyline points=${points.join(' ')}/>`;
    const end = place(...(recording.curve.at(-1) ?? [0, 0]));
    return html`${ticks.map(tickLabel)}
    <svg viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">${line}</svg>
    <i class=${recording.stop === 'solved' ? 'end' : 'end unsolved'} .style=${end}></i>`;
  };
  const first = recording.curve[0]?.[1] ?? 0;
  const name = view.say('local-chart-spoken', {
    first,
    last: recording.steps,
    end: recording.curve.at(-1)?.[1] ?? 0,
  });
  return html`<div class="curve" role="img" aria-label=${name} @pointerdown=${seek} @pointermove=${seek}>
    ${guard([recording], axisAndCurve)}<i .style=${place(transport.step, frame?.attacks ?? 0)}></i>
  </div>`;
}
