// A large board is exported as the picture on screen, or as its columns.

import { html, nothing, type TemplateResult } from 'lit';
import type { WidePicture } from '../../core/mode.js';
import { writeColumns } from '../../engine/wide.js';
import { sceneOf } from '../board.js';
import { button } from '../buttons.js';
import { download, pngOf } from '../files.js';
import { stillScene } from '../still-board.js';
import type { View } from '../view.js';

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
  return html`<section aria-label=${say('export-board')}>
    <div class="specimen">
      ${stillScene(sceneOf(view), say('export-board'))}
      <p class="hint">${say(columns ? 'export-wide' : 'export-wide-no-columns')}</p>
    </div>
    ${attacks > 0 ? html`<p class="callout">${say('export-wide-unsolved', { attacks })} ${navigation.canStep(1) ? button(say('export-wide-last'), toLast, true, 'link') : nothing}</p>` : nothing}
    <div class="tools">
      ${button(say('export-wide-picture'), savePicture, true, 'primary')}${button(say(attacks > 0 ? 'export-wide-unsolved-columns' : 'export-wide-columns'), saveColumns, columns !== undefined)}
    </div>
  </section>`;
}
