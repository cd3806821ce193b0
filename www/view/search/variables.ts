import { html, nothing, type TemplateResult } from 'lit';
import { exhibitAt } from '../../engine/lesson.js';
import type { Strip } from '../../engine/wasm.js';
import type { SearchScreen } from './screen.js';
import * as text from './text.js';

export function variables(screen: SearchScreen): TemplateResult {
  const { place, snapshot } = screen.mode;
  const { strips, workings } = exhibitAt(place, screen.pointer);
  const point = ({ target }: PointerEvent) => {
    const [strip, cell] = (target as HTMLElement).dataset.at?.split(' ').map(Number) ?? [];
    screen.point(strip === undefined || cell === undefined ? undefined : [1, strip, cell]);
  };
  // A finger leaves as soon as it lifts, so its cell stays lit until the next tap.
  const leave = ({ pointerType }: PointerEvent) =>
    pointerType !== 'touch' && screen.point(undefined);
  const indexName = text.indexNames[place.algorithm];
  const hint = text.variableHints[place.algorithm];
  const lines = workings.map(([line, mark]) => html`<p class=${mark}>${line}</p>`);
  return html`<section class="variables ${place.algorithm}" .style=${`--n: ${place.n}`}>
    <header><h2>${text.label.variables}</h2><p class="aside tally">${text.tally(snapshot)}</p></header>
    <div class="exhibit" tabindex="0">
      <div class="strips" @pointerover=${point} @pointerleave=${leave}>
        ${indexName ? indices(indexName, place.n) : nothing}${strips.map(strip)}
      </div>
      ${hint ? html`<div class="workings">${lines.length > 0 ? lines : html`<p class="hint">${hint}</p>`}</div>` : nothing}
    </div>
  </section>`;
}

function indices(name: string, n: number): TemplateResult {
  const cells = Array.from({ length: n }, (_, index) => html`<span>${index}</span>`);
  return html`<div class="strip indices"><b>${name}</b><div>${cells}</div></div>`;
}

function strip({ name, mark, cells }: Strip, at: number): TemplateResult {
  const cell = ({ number, isSet, isLit, mark }: Strip['cells'][number], index: number) =>
    html`<span class="cell ${mark} ${isSet ? 'set' : ''} ${isLit ? 'lit' : ''}" data-at="${at} ${index}">${number}</span>`;
  return html`<div class="strip ${mark}"><b>${name}</b><div>${cells.length > 0 ? cells.map(cell) : text.noChoice}</div></div>`;
}

/** On a large board, scrolls to the row that is filled next. */
export function revealNextRow(root: ParentNode): void {
  const row = root.querySelector<HTMLElement>('.fewest .strip:is(.used, .failed)');
  const exhibit = row?.closest('.exhibit');
  if (!row || !exhibit) return;
  const bottom = row.offsetTop + row.offsetHeight - exhibit.clientHeight;
  exhibit.scrollTop = Math.max(Math.min(exhibit.scrollTop, row.offsetTop), bottom);
}
