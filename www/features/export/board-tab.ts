// The Export dialog's single board, as a picture or as text.

import type { TemplateResult } from 'lit';
import { html, nothing } from 'lit';
import { TEXT_NOTATIONS } from '../../engine/generated/constants.js';
import { markup, paper, writeText } from '../../engine/writing.js';
import type { State } from '../../store/state.js';
import { paperSurface, staticBoard } from '../../ui/board/static-board.js';
import { button, tabs } from '../../ui/controls/buttons.js';
import { copyButton } from '../../ui/controls/copy-button.js';
import { download, pngOf } from '../../ui/controls/files.js';
import { printPaper } from '../../ui/controls/printing.js';
import type { View } from '../../ui/view.js';
import { choose } from './choices.js';
import { listFile } from './list-section.js';
import type { ExportFormat } from './spec.js';
import { exportField } from './spec.js';
import { wideExport } from './wide-board.js';

const FORMATS: ExportFormat[] = ['png', 'svg', 'latex', ...TEXT_NOTATIONS];

const EXTENSIONS: Partial<Record<ExportFormat, string>> = {
  png: 'png',
  svg: 'svg',
  latex: 'tex',
  leetcode: 'json',
  fen: 'fen',
};

/** Returns the board as text. Undefined for PNG, or if the notation cannot express the position. */
function textIn(format: ExportFormat, { labels, model }: View): string | undefined {
  if (format === 'png') return undefined;
  if (format === 'svg' || format === 'latex') return markup(model.picture, paper(labels), format);
  return writeText(model.picture.board.n, model.queens, format);
}

export function boardExport(view: View, name: string): TemplateResult {
  const { state, model, say } = view;
  const { picture } = model;
  const format = exportField.get(state).format;
  if (model.emptyReason) return html`<p class="hint">${say(...model.emptyReason)}</p>`;
  if (model.wide) return wideExport(view, model.wide, name);
  const text = model.busy ? undefined : textIn(format, view);
  const canExport = !model.busy && (format === 'png' || text !== undefined);
  const surface = paperSurface(view.labels);
  const painted = JSON.stringify([picture, surface]);

  const save = async () => {
    const canvas = view.host.renderRoot.querySelector('dialog canvas') as HTMLCanvasElement;
    download(`${name}.${EXTENSIONS[format] ?? `${format}.txt`}`, [text ?? (await pngOf(canvas))]);
  };
  const setFormat = (format: ExportFormat) => view.dispatch(choose({ format }));
  const hint = canExport
    ? say('export-about-png', { side: surface.side })
    : say(model.busy ? 'export-busy' : 'export-no-columns');
  const printed = (target: State['printTarget']) => () => printPaper(view, target);
  const sheetName = view.mode.sheet?.(view)?.name;
  const textOrHint =
    text === undefined
      ? html`<p class="hint">${hint}</p>`
      : html`<pre tabindex="0" translate="no">${text}</pre>`;
  const downloadButton = button(say('export-download'), save, canExport, 'primary');
  const copy = copyButton(view, `export ${format} ${painted}`, '', canExport);
  const printButton = button(say('export-print'), printed('board'), !model.busy);
  return html`<section aria-label=${say('export-board')}>
    ${tabs(say('export-formats'), FORMATS, (each) => say(`format-${each}`), format, setFormat)}
    <div class="specimen">
      ${staticBoard(picture, view.labels, say('export-board'))}
      ${textOrHint}
    </div>
    <div class="tools">
      ${downloadButton}${copy}${printButton}
      ${sheetName ? button(say(...sheetName), printed('sheet'), !model.busy) : nothing}
    </div>
  </section>
  ${listFile(view)}`;
}
