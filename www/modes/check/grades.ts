// The table of grades for a batch of files.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { OUTCOMES } from '../../engine/generated/constants.js';
import { byName, type Grade, toCsv } from '../../engine/reader/grading.js';
import { message } from '../../locales/words.js';
import { button } from '../../ui/controls/buttons.js';
import { afterRender } from '../../ui/controls/directives.js';
import { download } from '../../ui/controls/files.js';
import { outcomeIcon } from '../../ui/controls/icons.js';
import { progressBar } from '../../ui/controls/progress.js';
import { stressed, unstressed } from '../../ui/controls/rich-text.js';
import type { Optional, View } from '../../ui/view.js';
import { closeFiles, submissionOf } from './actions.js';
import { inBatches } from './batches.js';
import { openFile } from './files.js';
import type { CheckModel } from './model.js';
import type { ClassFile } from './spec.js';
import { COLUMNS, type Column, edit } from './spec.js';

interface Row extends Grade {
  /** The file's index in the batch. */
  index: number;
}

function sortedRows({ model, words }: View<CheckModel>, grades: Grade[]): Row[] {
  const { column, isReversed } = model.slice.order;
  const keyOf = ({ name, outcome, reason }: Grade) =>
    ({
      name: () => name,
      mark: () => `${OUTCOMES.indexOf(outcome)}`,
      reason: () => words.sentences(reason),
    })[column]();
  const rows = grades.map((grade, index) => ({ ...grade, index, key: { name: keyOf(grade) } }));
  return rows.sort(
    (one, other) => byName(one.key, other.key) * (isReversed ? -1 : 1) || byName(one, other),
  );
}

export function gradesCard(view: View<CheckModel>): TemplateResult {
  const { say, words } = view;
  const { slice, grading } = view.model;
  const { value: grades, progress, start, cancel } = grading as NonNullable<typeof grading>;
  const count = slice.files?.length ?? 0;
  const correct = grades?.filter(({ outcome }) => outcome === 'correct').length;
  const title =
    correct === undefined
      ? say('check-files', { count })
      : say('grade-summary', { correct, count });
  // Defer the download: a click that leaves the size field may have just restarted the grading.
  const save = () => view.dispatch(edit({ awaitsCsv: true }));
  const saveIfAwaited = () => {
    if (!grades || !view.model.slice?.awaitsCsv) return;
    view.dispatch(edit({ awaitsCsv: false }));
    download('queens-grades.csv', [
      toCsv(sortedRows(view, grades), words, (reason) => unstressed(words.sentences(reason))),
    ]);
  };
  const close = () => view.act(closeFiles, edit({ awaitsCsv: false }));
  const sizes = new Set(grades?.flatMap(({ n, run }) => (run ? [] : (n ?? []))));
  const detail = message('check-grading');
  const csvButton = button(say('check-download-csv'), save, !!(grades || progress), 'link');
  const closeButton = button(say('check-close-files'), close, true, 'link');
  const sizesWarning =
    sizes.size > 1 && slice.task.n === undefined && !slice.task.input
      ? html`<p class="callout">${say('check-sizes-differ')}</p>`
      : nothing;
  return html`<section class="grades" aria-label=${say('check-files', { count })}
    ${afterRender([grades, slice.awaitsCsv], saveIfAwaited)}>
    <header>
      <h2 class="specific">${title}</h2>
      <div class="row">${csvButton}${closeButton}</div>
    </header>
    ${sizesWarning}${downloadOffer(view, grades)}
    ${progress ? progressBar(view, detail, { progress, detail, cancel }) : nothing}
    ${!grades && !progress ? button(say('check-resume-grading'), () => view.act(start)) : nothing}
    ${grades ? guard([grades, slice.order, slice.openFile], () => table(view, grades)) : nothing}
  </section>`;
}

function downloadOffer(view: View<CheckModel>, grades: Grade[] | undefined): Optional {
  const waiting = grades?.find(({ download }) => download);
  const agree = () => view.act(edit({ mayDownload: true }));
  return waiting
    ? html`<p class="callout row">${view.words.sentences(waiting.reason)}
        ${button(view.say('download-and-run'), agree, true, 'primary')}</p>`
    : nothing;
}

function table(view: View<CheckModel>, grades: Grade[]): TemplateResult {
  const { say, words } = view;
  const { order, files = [], openFile: open } = view.model.slice;
  const heading = (column: Column) => {
    const isSorted = order.column === column;
    const direction = order.isReversed ? 'descending' : 'ascending';
    const sort = () =>
      view.dispatch(edit({ order: { column, isReversed: isSorted && !order.isReversed } }));
    return html`<th scope="col" aria-sort=${isSorted ? direction : nothing}><button type="button"
      @click=${sort}>${say(`check-column-${column}`)}</button></th>`;
  };
  const row = ({ name, outcome, reason, run, index }: Row) =>
    html`<tr aria-current=${index === open}
      @click=${() => openFile(view, submissionOf(files[index] as ClassFile), index)}>
      <th scope="row"><button type="button" translate="no"><bdi>${name}</bdi></button></th>
      <td><span>${outcomeIcon(outcome)}${say('grade-mark', { mark: outcome })}</span></td>
      <td>${run?.line ? html`<b>${say('check-line', { line: run.line })}</b> ` : nothing}${stressed(words.sentences(reason))}</td>
    </tr>`;
  const rows = sortedRows(view, grades);
  return html`<div class="rows"><table>
    <thead><tr>${COLUMNS.map(heading)}</tr></thead>
    <tbody>${inBatches(rows.length, (index) => row(rows[index] as Row))}</tbody>
  </table></div>`;
}
