// The Export dialog's offer of all the solutions as one file.

import { html, nothing } from 'lit';
import { MAX_TEXT_MEGABYTES } from '../../engine/descriptions.js';
import { LIST_FORMATS } from '../../engine/generated/constants.js';
import type { ListFormat } from '../../engine/wasm.js';
import { maxListed } from '../../engine/writing.js';
import { message } from '../../locales/words.js';
import { button } from '../../ui/buttons.js';
import { progressBar } from '../../ui/progress.js';
import type { Optional, View } from '../../ui/view.js';
import type { SolutionsModel } from './model.js';
import { edit } from './state.js';

export function listFile(view: View<SolutionsModel>): Optional {
  const { say } = view;
  const { list, slice, writing } = view.model;
  const total = view.model.total ?? list.publishedTotal;
  if (total === 0) return nothing;
  const megabytes = MAX_TEXT_MEGABYTES;
  const kind = { list: list.isWhole ? 'whole' : 'narrowed' };
  const offer = (format: ListFormat) =>
    button(
      say('list-download', { format: format.toUpperCase() }),
      () => view.dispatch(edit({ listFile: { format } })),
      !writing,
    );
  const tooLong = (format: ListFormat) =>
    say('list-too-long', {
      megabytes,
      boards: maxListed(list.puzzle.n, format),
      format: format.toUpperCase(),
      remedy:
        format === 'json' && (total ?? Infinity) <= maxListed(list.puzzle.n, 'csv') ? 'csv' : 'pin',
    });
  const refusal = slice.listFile?.isTooLong ? tooLong(slice.listFile.format) : undefined;
  const detail = message('list-writing');
  return html`<section>
    <h2>${total === undefined ? say('list-title', kind) : say('list-title-counted', { ...kind, total })}</h2>
    <div class="tools">${LIST_FORMATS.map(offer)}</div>
    ${writing ? progressBar(view, detail, { progress: writing, detail, cancel: edit({ listFile: undefined }) }) : nothing}
    <p class=${refusal ? 'error' : 'hint'} aria-live="polite">${refusal ?? say('list-about', { megabytes })}</p>
  </section>`;
}
