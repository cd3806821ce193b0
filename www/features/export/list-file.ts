// Saves all the solutions as one file.

import { MAX_COUNTED_UNASKED } from '../../engine/generated/constants.js';
import { MAX_TEXT_MEGABYTES, maxListed, writeList } from '../../engine/list-file.js';
import type { ListFormat } from '../../engine/wasm/types.js';
import type { Message } from '../../locales/words.js';
import { message } from '../../locales/words.js';
import { sequence } from '../../store/actions.js';
import { startCommand } from '../../store/commands.js';
import type { Action } from '../../store/mode.js';
import { download } from '../../ui/controls/files.js';
import { choose } from './choices.js';
import { exportField } from './spec.js';
import type { ExportableList } from './support.js';

export const LIST_COMMAND = 'list file';

function tooLong({ open, total }: ExportableList, format: ListFormat): Message {
  const n = open.length;
  const fitsAsCsv = format === 'json' && (total ?? Infinity) <= maxListed(n, 'csv');
  return message('list-too-long', {
    megabytes: MAX_TEXT_MEGABYTES,
    boards: maxListed(n, format),
    format: format.toUpperCase(),
    remedy: fitsAsCsv ? 'csv' : 'pin',
  });
}

export function saveList(list: ExportableList, format: ListFormat): Action {
  const { name, open, filter, isWhole, total } = list;
  const n = open.length;
  // An empty board without a published total has more solutions than any board that has one.
  const isTooLong =
    total === undefined ? isWhole && n > MAX_COUNTED_UNASKED : total > maxListed(n, format);
  if (isTooLong) return choose({ failure: tooLong(list, format) });
  const write = startCommand({
    name: LIST_COMMAND,
    async run(job) {
      const parts = await writeList(open, filter, format, Number(total ?? 0), job);
      if (!parts) return tooLong(list, format);
      job.signal?.throwIfAborted();
      download(`${name}.${format}`, parts);
    },
    isCurrent: ({ dialog }) => dialog === 'export',
    onDone: (failure) => exportField.edit({ failure }),
  });
  return sequence(choose({}), write);
}
