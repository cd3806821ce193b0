// The section of the Export dialog that saves all the solutions as one file.

import { html, nothing } from 'lit';
import { LIST_FORMATS } from '../../engine/generated/constants.js';
import { MAX_TEXT_MEGABYTES } from '../../engine/list-file.js';
import type { ListFormat } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import { cancelCommand } from '../../store/commands.js';
import { button } from '../../ui/controls/buttons.js';
import { progressBar } from '../../ui/controls/progress.js';
import type { Optional, View } from '../../ui/view.js';
import { LIST_COMMAND, saveList } from './list-file.js';
import type { ExportModel } from './model.js';
import { exportField } from './spec.js';

export function listFile(view: View): Optional {
  const { say, state } = view;
  const list = view.mode.exporting?.list?.(view.model);
  if (!list || list.total === 0) return nothing;
  const { listProgress: progress } = view.dialogModel as ExportModel;
  const { failure } = exportField.get(state);
  const { total } = list;
  const kind = { list: list.isWhole ? 'whole' : 'narrowed' };
  const title =
    total === undefined ? say('list-title', kind) : say('list-title-counted', { ...kind, total });
  const offer = (format: ListFormat) => {
    const name = say('list-download', { format: format.toUpperCase() });
    return button(name, () => view.dispatch(saveList(list, format)), !progress);
  };
  const detail = message('list-writing');
  const cancel = cancelCommand(LIST_COMMAND);
  const note = failure ?? message('list-about', { megabytes: MAX_TEXT_MEGABYTES });
  return html`<section>
    <h2>${title}</h2>
    <div class="tools">${LIST_FORMATS.map(offer)}</div>
    ${progress ? progressBar(view, detail, { progress, detail, cancel }) : nothing}
    <p class=${failure ? 'error' : 'hint'} aria-live="polite">${say(...note)}</p>
  </section>`;
}
