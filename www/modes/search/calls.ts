// The call stack: a frame for each active call, with the first on top to match the board's rows.

import { html, nothing, type TemplateResult } from 'lit';
import type { Call } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import { afterRender } from '../../ui/controls/directives.js';
import type { View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import { pointAt, pointable } from './pointing.js';

export function callsCard(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { reasons, pointedCall } = view.model;
  const { calls } = reasons;
  const frames = calls.map((call, depth) => frame(view, call, depth));
  const count = say('calls-open', { count: calls.length });
  const list = () =>
    html`<ol ${afterRender([calls.length, pointedCall, view.state.panelSpace], reveal)}>${frames}</ol>`;
  const content = calls.length > 0 ? list() : html`<p class="hint">${say('calls-none')}</p>`;
  return html`<section class="calls">
    <header><h2>${say('panel-calls')}</h2><p class="aside">${count}</p></header>
    ${content}
  </section>`;
}

/** Describes the position of the call's loop, or the value that the call returns. */
function standing(
  { statement, point, snapshot, names, base }: SearchModel,
  { row, col }: Call,
  isRunning: boolean,
): Message {
  if (isRunning && ['leave', 'found', 'return'].includes(statement))
    return message('calls-returns', {
      result: point.stopsAtFirst ? `${snapshot.solutions > 0}` : 'none',
    });
  if (row === undefined) return message('calls-full');
  if (col === undefined) return message('calls-before-loop');
  return col < point.board.n
    ? message('calls-col', { by: names.by, col: col + base })
    : message('calls-after-loop');
}

function frame(view: View<SearchModel>, call: Call, depth: number): TemplateResult {
  const { model, say } = view;
  const { n } = model.point.board;
  const { row, col = -1, columns, hasQueen } = call;
  const isRunning = depth === model.reasons.calls.length - 1;
  // While predicting, hide which columns the loop will visit, since that is the answer.
  const isVisited = (each: number) => (columns >>> each) & 1 && !(model.prediction && each > col);
  const column = (_: unknown, each: number) => {
    const phase = each < col ? 'done' : each > col ? 'ahead' : hasQueen ? 'queen' : 'tried';
    return html`<i class=${isVisited(each) ? phase : 'passed'}></i>`;
  };
  const about = {
    by: model.names.by,
    row: (row ?? n) + model.base,
    standing: standing(model, call, isRunning),
  };
  const [focus, blur] = [() => pointAt(view, { call: depth }), () => pointAt(view, undefined)];
  const point = pointable(view, () => ({ call: depth }));
  // A tap also focuses the frame. Ignore that focus, or the tap would toggle the highlight off.
  const onFocus = ({ target }: Event) => (target as Element).matches(':focus-visible') && focus();
  const loop = Array.from({ length: n }, column);
  return html`<li tabindex="0" class=${depth === model.pointedCall ? 'lit' : nothing}
    aria-current=${isRunning}
    aria-label=${say('calls-frame', { ...about, state: isRunning ? 'running' : 'waiting' })}
    @pointermove=${point} @pointerleave=${point} @pointerup=${point} @focus=${onFocus} @blur=${blur}>
    <span>${say('calls-row', about)}</span><span
      class="loop">${loop}</span><span>${say(...about.standing)}</span>
  </li>`;
}

/** Scrolls to the frame that is pointed at, or else to the running one. */
function reveal(list: HTMLElement): void {
  if (list.matches(':hover')) return;
  const frame = list.querySelector<HTMLElement>('.lit') ?? (list.lastElementChild as HTMLElement);
  const bottom = frame.offsetTop + frame.offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(Math.min(list.scrollTop, frame.offsetTop), bottom);
}
