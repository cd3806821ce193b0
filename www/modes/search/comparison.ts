// What each of the algorithms costs on one board.

import { html, nothing, type TemplateResult } from 'lit';
import { traitsOf } from '../../engine/algorithms.js';
import { ALGORITHMS, SAVINGS } from '../../engine/generated/constants.js';
import { message } from '../../locales/words.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { button, tabs } from '../../ui/controls/buttons.js';
import { progressBar } from '../../ui/controls/progress.js';
import { stressed } from '../../ui/controls/rich-text.js';
import type { Optional, View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import { FINISHES, type Race, type Standing } from './race.js';
import { edit, MEASURES, type Measure } from './spec.js';

export function comparisonCard(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { slice, point, names, races = [] } = view.model;
  const choose = (measure: Measure) => view.dispatch(edit({ measure }));
  const kinds = {
    or: [...new Set(ALGORITHMS.map((each) => say(`algorithm-${each}-check`, { by: names.by })))],
  };
  const title = isEmptyBoard(point.board) ? 'compare-title' : 'compare-title-given';
  const definition = (measure: Measure) =>
    html`<p>${stressed(say(`compare-${measure}-definition`, { kinds }))}</p>`;
  return html`<section class="comparison" tabindex="0">
    <header>
      <h2 class="specific">${say(title, { n: slice.puzzle.n })}</h2>
      ${tabs(say('compare-measures'), MEASURES, (each) => say(`compare-${each}`), slice.measure, choose)}
    </header>
    <div class="races">${races.map((each) => html`<div class="race">${race(view, each)}</div>`)}</div>
    <div class="definitions">${MEASURES.map(definition)}<p>${say('compare-cost', { by: names.by })}</p></div>
  </section>`;
}

function race(view: View<SearchModel>, race: Race): TemplateResult {
  const { say } = view;
  if (!race.skipReason) return html`${table(view, race)}${runControls(view, race)}`;
  const n = FINISHES[race.finish].atAll;
  const reason =
    race.skipReason === 'tooLong' ? say('compare-too-long', { n }) : say('compare-no-solution');
  return html`<h3>${say(`compare-${race.finish}`)}</h3><p class="hint">${reason}</p>`;
}

/** Renders the results. The bar beside each name is decorative, as it only repeats the numbers. */
function table(view: View<SearchModel>, { finish, standings }: Race): TemplateResult {
  const { say, words } = view;
  const { slice } = view.model;
  const max = Math.max(1, ...standings.map((standing) => standing[slice.measure]));
  const cells = (standing: Standing) =>
    MEASURES.map(
      (measure) => html`<td>${standing.isFinal ? words.number(standing[measure]) : '–'}</td>`,
    );
  const row = (standing: Standing) =>
    html`<tr aria-current=${standing.algorithm === slice.algorithm}>
      <th scope="row"><div><span>${say(`algorithm-${standing.algorithm}`)}</span><span><i
        class=${standing.isFinal ? nothing : 'unfinished'}
        .style=${`width: ${(100 * standing[slice.measure]) / max}%`}></i></span></div></th>
      ${cells(standing)}</tr>`;
  const group = (saving: (typeof SAVINGS)[number]) =>
    html`<tbody><tr><th scope="rowgroup" colspan=${MEASURES.length + 1}>${say(`saving-${saving}`)}</th></tr>
      ${standings.filter(({ algorithm }) => traitsOf(algorithm).saving === saving).map(row)}</tbody>`;
  const headings = MEASURES.map(
    (measure) => html`<th scope="col">${say(`compare-${measure}`)}</th>`,
  );
  return html`<table class="chart" aria-label=${say(`compare-${finish}`)}>
    <thead><tr><td><h3>${say(`compare-${finish}`)}</h3></td>${headings}</tr></thead>
    ${SAVINGS.map(group)}
  </table>`;
}

function runControls(view: View, { standings, progress, steps, start, cancel }: Race): Optional {
  const detail = message('search-steps-so-far', { count: steps });
  if (progress) return progressBar(view, message('compare-running'), { progress, detail, cancel });
  if (standings.every(({ isFinal }) => isFinal)) return nothing;
  return button(view.say('compare-run'), () => view.dispatch(start), true, 'link');
}
