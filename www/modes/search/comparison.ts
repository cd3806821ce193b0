// What each of the algorithms costs on one board.

import { html, nothing, type TemplateResult } from 'lit';
import { message } from '../../locales/words.js';
import { button, tabs } from '../../ui/buttons.js';
import { progressBar } from '../../ui/progress.js';
import { stressed } from '../../ui/rich-text.js';
import type { Optional, View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import { FINISHES, type Race, type Standing } from './race.js';
import { edit, MEASURES, type Measure } from './state.js';

export function comparisonCard(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { slice, races = [] } = view.model;
  const choose = (measure: Measure) => view.dispatch(edit({ measure }));
  const definition = (measure: Measure) =>
    html`<p>${stressed(say(`compare-${measure}-definition`))}</p>`;
  return html`<section class="comparison" tabindex="0">
    <header>
      <h2 class="specific">${say('compare-title', { n: slice.puzzle.n })}</h2>
      ${tabs(say('compare-measures'), MEASURES, (each) => say(`compare-${each}`), slice.measure, choose)}
    </header>
    <div class="races">${races.map((each) => html`<div class="race"><h3>${say(`compare-${each.finish}`)}</h3>${race(view, each)}</div>`)}</div>
    <div class="definitions">${MEASURES.map(definition)}<p>${say('compare-cost')}</p></div>
  </section>`;
}

function race(view: View<SearchModel>, race: Race): TemplateResult {
  const { say } = view;
  if (!race.excuse) return html`${chart(view, race)}${table(view, race)}${starter(view, race)}`;
  const n = FINISHES[race.finish].atAll;
  return html`<p class="hint">${race.excuse === 'tooLong' ? say('compare-too-long', { n }) : say('compare-no-solution')}</p>`;
}

/** Hidden from screen readers, since the table says the same. */
function chart({ model: { slice }, say }: View<SearchModel>, { standings }: Race): TemplateResult {
  const max = Math.max(1, ...standings.map((standing) => standing[slice.measure]));
  const bar = (standing: Standing) =>
    html`<span>${say(`algorithm-${standing.algorithm}`)}</span><i class="${standing.algorithm === slice.algorithm ? 'current' : ''} ${standing.isFinal ? '' : 'unfinished'}"
      .style=${`width: ${(100 * standing[slice.measure]) / max}%`}></i>`;
  return html`<div class="chart" aria-hidden="true">${standings.map(bar)}</div>`;
}

function table(
  { model, say, words }: View<SearchModel>,
  { finish, standings }: Race,
): TemplateResult {
  const row = (standing: Standing) =>
    html`<tr aria-current=${standing.algorithm === model.slice.algorithm}><th scope="row">${say(`algorithm-${standing.algorithm}`)}</th>
      ${MEASURES.map((measure) => html`<td>${standing.isFinal ? words.number(standing[measure]) : '–'}</td>`)}</tr>`;
  return html`<div class="figures"><table aria-label=${say(`compare-${finish}`)}>
    <thead><tr><td></td>${MEASURES.map((measure) => html`<th scope="col">${say(`compare-${measure}`)}</th>`)}</tr></thead>
    <tbody>${standings.map(row)}</tbody>
  </table></div>`;
}

function starter(view: View, { standings, progress, steps, start, cancel }: Race): Optional {
  const detail = message('search-steps-so-far', { count: steps });
  if (progress) return progressBar(view, message('compare-running'), { progress, detail, cancel });
  if (standings.every(({ isFinal }) => isFinal)) return nothing;
  return button(view.say('compare-run'), () => view.dispatch(start), true, 'link');
}
