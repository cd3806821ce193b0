import { html, nothing, type TemplateResult } from 'lit';
import { set } from '../../core/actions.js';
import type { ExportFormat } from '../../core/state.js';
import { paint } from '../../engine/board.js';
import { TEXT_NOTATIONS } from '../../engine/generated/constants.js';
import type { Picture, Surface } from '../../engine/wasm.js';
import { markup, paper, writeText } from '../../engine/writing.js';
import { button, tabs } from '../buttons.js';
import { copyButton } from '../copy-button.js';
import { afterRender } from '../directives.js';
import { download, pngOf } from '../files.js';
import type { View } from '../view.js';

const FORMATS: ExportFormat[] = ['png', 'svg', 'latex', ...TEXT_NOTATIONS];
const EXTENSIONS: Partial<Record<ExportFormat, string>> = {
  png: 'png',
  svg: 'svg',
  latex: 'tex',
  leetcode: 'json',
  fen: 'fen',
};
const PNG_PIXEL_RATIO = 2;

function paintOnWhite(canvas: HTMLCanvasElement, picture: Picture, surface: Surface): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  canvas.width = canvas.height = surface.side;
  paint(context, picture, surface, { isDark: false, font: 'Inter, Arial, sans-serif' });
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = '#fff';
  context.fillRect(0, 0, surface.side, surface.side);
}

/** Undefined for PNG, and for a position that the notation cannot hold. */
function textIn(format: ExportFormat, { state, model }: View): string | undefined {
  if (format === 'png') return undefined;
  if (format === 'svg' || format === 'latex') return markup(model.picture, state.labels, format);
  return writeText(model.picture.board.n, model.queens, format);
}

export function exportDialog(view: View): TemplateResult {
  const { state, model, say } = view;
  const { picture } = model;
  const format = state.exportFormat;
  const text = textIn(format, view);
  const canExport = format === 'png' || text !== undefined;
  const surface = paper(state.labels, PNG_PIXEL_RATIO);
  const painted = JSON.stringify([picture, surface]);

  const save = async () => {
    const name = ['queens', picture.board.n, state.mode, model.player?.step ?? []].flat().join('-');
    const canvas = view.host.renderRoot.querySelector('dialog canvas') as HTMLCanvasElement;
    download(`${name}.${EXTENSIONS[format] ?? `${format}.txt`}`, [text ?? (await pngOf(canvas))]);
  };
  const choose = (exportFormat: ExportFormat) => view.dispatch(set({ exportFormat }));
  const hint = canExport
    ? say('export-about-png', { side: surface.side })
    : say('export-no-columns');
  return html`<section aria-label=${say('export-board')}>
    ${tabs(say('export-formats'), FORMATS, (each) => say(`format-${each}`), format, choose)}
    <div class="specimen">
      <canvas role="img" aria-label=${say('export-board')}
        ${afterRender([painted], (canvas: HTMLCanvasElement) => paintOnWhite(canvas, picture, surface))}></canvas>
      ${text === undefined ? html`<p class="hint">${hint}</p>` : html`<pre tabindex="0">${text}</pre>`}
    </div>
    <div class="tools">
      ${button(say('export-download'), save, canExport, 'primary')}${copyButton(view, `export ${format} ${painted}`, '', canExport)}${button(say('export-print'), () => print())}
    </div>
  </section>
  ${view.mode.exports?.(view) ?? nothing}`;
}
