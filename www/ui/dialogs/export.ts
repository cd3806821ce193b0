import { html, nothing, type TemplateResult } from 'lit';
import { set } from '../../core/actions.js';
import type { Subject } from '../../core/figure.js';
import { choicesOf, choose, extentOf } from '../../core/film.js';
import type { ExportFormat, State } from '../../core/state.js';
import { TEXT_NOTATIONS } from '../../engine/generated/constants.js';
import { markup, paper, writeText } from '../../engine/writing.js';
import { button, tabs } from '../buttons.js';
import { copyButton } from '../copy-button.js';
import { download, pngOf } from '../files.js';
import { printPaper } from '../printing.js';
import { paperSurface, stillBoard } from '../still-board.js';
import type { View } from '../view.js';
import { filmExport } from './film-export.js';
import { treeExport } from './tree-export.js';
import { wideExport } from './wide-export.js';

const FORMATS: ExportFormat[] = ['png', 'svg', 'latex', ...TEXT_NOTATIONS];
const EXTENSIONS: Partial<Record<ExportFormat, string>> = {
  png: 'png',
  svg: 'svg',
  latex: 'tex',
  leetcode: 'json',
  fen: 'fen',
};

/** Undefined for PNG, and for a position that the notation cannot hold. */
function textIn(format: ExportFormat, { labels, model }: View): string | undefined {
  if (format === 'png') return undefined;
  if (format === 'svg' || format === 'latex') return markup(model.picture, paper(labels), format);
  return writeText(model.picture.board.n, model.queens, format);
}

export function exportDialog(view: View): TemplateResult {
  const { state, model, say } = view;
  const tree = view.mode.tree?.(view);
  const subjects: Subject[] = ['board'];
  if (view.mode.narrate && extentOf(model)) subjects.push('animation', 'filmstrip');
  if (tree) subjects.push('tree');
  const subject = subjects.find((each) => each === choicesOf(state).subject) ?? 'board';
  const { n } = model.wide?.board ?? model.picture.board;
  const stem = `queens-${n}-${state.mode}`;
  const name = [stem, model.player?.step ?? []].flat().join('-');

  const content = () => {
    if (model.film) return filmExport(view, model.film, stem);
    return tree && subject === 'tree' ? treeExport(view, tree, name) : boardExport(view, name);
  };
  const show = (subject: Subject) => view.dispatch(choose({ subject }));
  const choice = tabs(
    say('figure-subjects'),
    subjects,
    (each) => say(`figure-${each}`),
    subject,
    show,
  );
  return html`${subjects.length > 1 ? choice : nothing}${content()}`;
}

function boardExport(view: View, name: string): TemplateResult {
  const { state, model, say } = view;
  const { picture } = model;
  const format = state.exportFormat;
  if (model.excuse) return html`<p class="hint">${say(...model.excuse)}</p>`;
  if (model.wide) return wideExport(view, model.wide, name);
  const text = model.busy ? undefined : textIn(format, view);
  const canExport = !model.busy && (format === 'png' || text !== undefined);
  const surface = paperSurface(view.labels);
  const painted = JSON.stringify([picture, surface]);

  const save = async () => {
    const canvas = view.host.renderRoot.querySelector('dialog canvas') as HTMLCanvasElement;
    download(`${name}.${EXTENSIONS[format] ?? `${format}.txt`}`, [text ?? (await pngOf(canvas))]);
  };
  const setFormat = (exportFormat: ExportFormat) => view.dispatch(set({ exportFormat }));
  const hint = canExport
    ? say('export-about-png', { side: surface.side })
    : say(model.busy ? 'export-busy' : 'export-no-columns');
  const printed = (paper: State['paper']) => () => printPaper(view, paper);
  const sheetName = view.mode.sheet?.(view) && view.mode.sheetName;
  return html`<section aria-label=${say('export-board')}>
    ${tabs(say('export-formats'), FORMATS, (each) => say(`format-${each}`), format, setFormat)}
    <div class="specimen">
      ${stillBoard(picture, view.labels, say('export-board'))}
      ${text === undefined ? html`<p class="hint">${hint}</p>` : html`<pre tabindex="0" translate="no">${text}</pre>`}
    </div>
    <div class="tools">
      ${button(say('export-download'), save, canExport, 'primary')}${copyButton(view, `export ${format} ${painted}`, '', canExport)}${button(say('export-print'), printed('board'), !model.busy)}
      ${sheetName ? button(say(...sheetName), printed('sheet'), !model.busy) : nothing}
    </div>
  </section>
  ${view.mode.exports?.(view) ?? nothing}`;
}
