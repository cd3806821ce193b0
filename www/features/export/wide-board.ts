// A large board is exported as the picture on screen, or as its columns.

import { html, nothing, type TemplateResult } from 'lit';
import { yieldToEventLoop } from '../../engine/host.js';
import type { WidePicture } from '../../store/mode.js';
import { sceneOf } from '../../ui/board/board.js';
import { staticScene } from '../../ui/board/static-board.js';
import { button } from '../../ui/controls/buttons.js';
import { download, pngOf } from '../../ui/controls/files.js';
import type { View } from '../../ui/view.js';

export function wideExport(view: View, wide: WidePicture, name: string): TemplateResult {
  const { say } = view;
  const { board, attacks } = wide;
  const { navigation } = view.model;
  const toLast = () => view.dispatch(navigation.toLast);
  const columns = board.columns();
  const savePicture = async () => {
    const canvas = view.host.renderRoot.querySelector('dialog canvas') as HTMLCanvasElement;
    download(`${name}.png`, [await pngOf(canvas)]);
  };
  const saveColumns = async () =>
    columns && download(`${name}.columns.txt`, await writeColumns(columns));
  const lastStepLink = () =>
    navigation.canStep(1) ? button(say('export-wide-last'), toLast, true, 'link') : nothing;
  const unsolvedWarning =
    attacks > 0
      ? html`<p class="callout">${say('export-wide-unsolved', { attacks })} ${lastStepLink()}</p>`
      : nothing;
  const columnsLabel = say(attacks > 0 ? 'export-wide-unsolved-columns' : 'export-wide-columns');
  const pictureButton = button(say('export-wide-picture'), savePicture, true, 'primary');
  const columnsButton = button(columnsLabel, saveColumns, columns !== undefined);
  return html`<section aria-label=${say('export-board')}>
    <div class="specimen">
      ${staticScene(sceneOf(view), say('export-board'))}
      <p class="hint">${say(columns ? 'export-wide' : 'export-wide-no-columns')}</p>
    </div>
    ${unsolvedWarning}
    <div class="tools">
      ${pictureButton}${columnsButton}
    </div>
  </section>`;
}

/** This many columns can be formatted in a few milliseconds. */
const COLUMNS_PER_SLICE = 50_000;

/** Formats a list such as `[1, 3, 0, 2]`, and returns it in chunks. */
async function writeColumns(columns: Uint32Array): Promise<string[]> {
  const parts: string[] = [];
  for (let start = 0; start < columns.length; start += COLUMNS_PER_SLICE) {
    parts.push(start ? ', ' : '[', columns.subarray(start, start + COLUMNS_PER_SLICE).join(', '));
    await yieldToEventLoop();
  }
  return [...parts, ']\n'];
}
