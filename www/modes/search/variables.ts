import { html, nothing, type TemplateResult } from 'lit';
import { watchAt } from '../../engine/tracing.js';
import type { ArrayView, Cell, Pointer } from '../../engine/wasm.js';
import { afterRender } from '../../ui/directives.js';
import type { View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import { pointAt, tapOn } from './pointing.js';

function cellUnder({ target }: Event): Pointer | undefined {
  const { array, index } = (target as HTMLElement).dataset;
  return array && index ? { cell: { array: Number(array), index: Number(index) } } : undefined;
}

export function variablesCard(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { point, snapshot, pointer, names } = view.model;
  const { n, algorithm } = point;
  const { arrays, expressions } = watchAt(point, pointer);
  const isTouch = (event: PointerEvent) => event.pointerType === 'touch';
  const move = (event: PointerEvent) => isTouch(event) || pointAt(view, cellUnder(event));
  const leave = (event: PointerEvent) => isTouch(event) || pointAt(view, undefined);
  const tap = (event: PointerEvent) => isTouch(event) && tapOn(view, cellUnder(event));

  const { placed, rejected, removed, solutions } = snapshot;
  const square = pointer && 'square' in pointer ? names.square(pointer.square) : undefined;
  const aside = square
    ? say('variables-pointed', { square })
    : say('variables-stats', { placed, rejected, removed, solutions });
  const heading = say(`algorithm-${algorithm}-indices`);
  const hint = say(`algorithm-${algorithm}-hint`);
  const lines = expressions.map(
    ({ text, mark }) => html`<p class=${mark} translate="no">${text}</p>`,
  );
  const hasRows = arrays.some(({ name }) => 'row' in name);
  return html`<section class="variables ${algorithm}" .style=${`--n: ${n}`}>
    <header><h2>${say('variables')}</h2><p class="aside stats ${square ? 'pointing' : ''}">${aside}</p></header>
    <div class="watch" tabindex="0" ${afterRender([hasRows && point], revealNextRow)}>
      <div class="arrays" translate="no" @pointermove=${move} @pointerleave=${leave} @pointerup=${tap}>
        ${heading ? indices(heading, n) : nothing}${arrays.map((each, at) => array(view, each, at))}
      </div>
      ${hint ? html`<div class="expressions">${lines.length > 0 ? lines : html`<p class="hint">${hint}</p>`}</div>` : nothing}
    </div>
  </section>`;
}

/** Over arrays whose cells show values, not indices. */
function indices(heading: string, n: number): TemplateResult {
  const cells = Array.from({ length: n }, (_, index) => html`<span>${index}</span>`);
  return html`<div class="array indices"><b>${heading}</b><div>${cells}</div></div>`;
}

function array({ say }: View, { name, mark, cells }: ArrayView, at: number): TemplateResult {
  const cell = ({ number, isSet, isLit, mark }: Cell, index: number) =>
    html`<span class="cell ${mark} ${isSet ? 'set' : ''} ${isLit ? 'lit' : ''}" data-array=${at} data-index=${index}>${number}</span>`;
  return html`<div class="array ${mark} ${'row' in name ? 'of-row' : ''}"><b>${'code' in name ? name.code : say('variables-row', name)}</b>
    <div>${cells.length > 0 ? cells.map(cell) : say('variables-no-choice')}</div></div>`;
}

/** Where each row has an array, scrolls to that of the row that is filled next. */
function revealNextRow(watch: HTMLElement): void {
  const row = watch.querySelector<HTMLElement>('.of-row:is(.used, .failed)');
  if (!row) return;
  const bottom = row.offsetTop + row.offsetHeight - watch.clientHeight;
  watch.scrollTop = Math.max(Math.min(watch.scrollTop, row.offsetTop), bottom);
}
