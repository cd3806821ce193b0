import { html, nothing, type TemplateResult } from 'lit';
import { exclusionOf, watchAt } from '../../engine/tracing.js';
import type { ArrayView, Cell, Pointer } from '../../engine/wasm/types.js';
import { afterRender } from '../../ui/controls/directives.js';
import { unstressed } from '../../ui/controls/rich-text.js';
import type { View } from '../../ui/view.js';
import { inCode } from './columns.js';
import type { SearchModel } from './model.js';
import { pointable } from './pointing.js';
import { whyExcluded } from './sentence.js';

function cellUnder({ target }: Event): Pointer | undefined {
  const { array, index } = (target as HTMLElement).dataset;
  return array && index ? { cell: { array: Number(array), index: Number(index) } } : undefined;
}

export function variablesCard(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { point, snapshot, pointer, names, base } = view.model;
  const { by } = names;
  const { algorithm, board } = point;
  const { n } = board;
  const { arrays, expressions } = watchAt(point, base, pointer);
  const onPointer = pointable(view, cellUnder);

  const { placed, rejected, removed, solutions } = snapshot;
  const square = pointer && 'square' in pointer ? names.square(pointer.square) : undefined;
  const aside = square
    ? say('variables-pointed', { square })
    : say('variables-stats', { placed, rejected, removed, solutions });
  const heading = say(`algorithm-${algorithm}-indices`, { by });
  const hasRows = arrays.some(({ name }) => 'row' in name);
  const isChoice = arrays.some(({ cells }) =>
    cells.some(({ isLit, mark }) => isLit && mark !== 'struck'),
  );
  const hint =
    (hasRows && !isChoice && whyStruck(view)) || say(`algorithm-${algorithm}-hint`, { by });
  const lines = expressions.map(
    ({ text, mark }) => html`<p class=${mark} translate="no">${inCode(view, text)}</p>`,
  );
  return html`<section class="variables ${hasRows ? 'by-row' : algorithm}" .style=${`--n: ${n}`}>
    <header><h2>${say('variables')}</h2><p
      class="aside stats ${square ? 'pointing' : ''}">${aside}</p></header>
    <div class="watch" tabindex="0" ${afterRender([hasRows && view.model.identity], revealNextRow)}>
      <div class="arrays" translate="no" @pointermove=${onPointer} @pointerleave=${onPointer}
        @pointerup=${onPointer}>
        ${heading ? indices(heading, n, base) : nothing}${arrays.map((each, at) => array(view, each, at))}
      </div>
      <div class="expressions">${lines.length > 0 ? lines : html`<p class="hint">${hint}</p>`}</div>
    </div>
  </section>`;
}

/** Explains why the square under the pointer was eliminated from its row, if it was. */
function whyStruck({ model, say }: View<SearchModel>): string | undefined {
  const { pointer, point, snapshot, names } = model;
  if (!pointer || !('square' in pointer)) return undefined;
  const { square } = pointer;
  const exclusion =
    snapshot.queens.every(([row]) => row !== square[0]) && exclusionOf(point, square);
  if (!exclusion) return undefined;
  const reason = whyExcluded(names, square, exclusion);
  // The arrays above this sentence count from 0, so say if the board counts from 1.
  return unstressed(
    names.labels === 'one' ? say('variables-board-counts', { reason }) : say(...reason),
  );
}

/** Renders a header row of indices, for arrays whose cells show values instead of indices. */
function indices(heading: string, n: number, base: number): TemplateResult {
  const cells = Array.from({ length: n }, (_, index) => html`<span>${index + base}</span>`);
  return html`<div class="array indices"><b>${heading}</b><div>${cells}</div></div>`;
}

function array(
  view: View<SearchModel>,
  { name, mark, cells }: ArrayView,
  at: number,
): TemplateResult {
  const { say } = view;
  const cell = ({ number, isSet, isLit, mark }: Cell, index: number) =>
    html`<span class="cell ${mark} ${isSet ? 'set' : ''} ${isLit ? 'lit' : ''}" data-array=${at}
      data-index=${index}>${number}</span>`;
  const label = inCode(view, 'code' in name ? name.code : `row=${name.row}`);
  return html`<div class="array ${mark} ${'row' in name ? 'of-row' : ''}"><b>${label}</b>
    <div>${cells.length > 0 ? cells.map(cell) : say('variables-no-choice')}</div></div>`;
}

/** If each row has its own array, scrolls to the row that is filled next and the rows below it. */
function revealNextRow(watch: HTMLElement): void {
  const row = watch.querySelector<HTMLElement>('.of-row:is(.used, .failed)');
  if (row) watch.scrollTop = row.offsetTop;
}
