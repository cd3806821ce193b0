// The optional parts that the `panels` attribute names.

import { html, nothing, type TemplateResult } from 'lit';
import { leetcodeText } from '../engine/board.js';
import { LARGEST_SIZE } from '../modes/numbers.js';
import { iconButton } from './icons.js';
import * as text from './text.js';
import type { Viewer } from './viewer.js';

export function sizePicker(viewer: Viewer): TemplateResult {
  const { n } = viewer.mode.board;
  return html`<div class="size">
    <span aria-hidden="true">${text.label.size}</span>
    ${iconButton('minus', text.label.smaller, () => viewer.resize(n - 1), n > 1)}
    ${viewer.sizeField.render(n)}
    ${iconButton('plus', text.label.larger, () => viewer.resize(n + 1), n < LARGEST_SIZE)}
  </div>`;
}

function about({ mode, options, pointedQueen }: Viewer): TemplateResult {
  const lines = pointedQueen && text.pointed(mode.board.n, options.labels, pointedQueen);
  return html`<section class="about">
    <h2>${text.label.about}</h2>
    <p class="task">${text.task(mode.board)}</p>
    ${mode.total === 0 ? nothing : html`<p class="hint">${lines ?? text.pointHint}</p>`}
  </section>`;
}

function boardText({ mode, copyButton, pointedQueen }: Viewer): TemplateResult {
  const solution = mode.shown?.solution;
  const line = (row: string, index: number) => {
    const [before, after] = row.split('Q');
    const style = index === pointedQueen?.[0] ? 'pointed' : '';
    return html`<span class=${style}>${before}<b>Q</b>${after}</span>`;
  };
  const lines = solution && leetcodeText(solution).match(/.+\n?/g)?.map(line);
  return html`<section class="text">
    <h2>${text.label.text}</h2>
    ${
      lines
        ? html`${copyButton.render()}<div class="sheet" .style=${`--rows: ${lines.length}`}><pre tabindex="0">${lines}</pre></div>`
        : html`<p class="hint">${mode.seeking ? text.noTextYet : text.noText}</p>`
    }
  </section>`;
}

function keys(): TemplateResult {
  const entry = ([names, meaning]: (typeof text.keyHelp)[number]) =>
    html`<div><dt>${names.map((name) => html`<kbd>${name}</kbd>`)}</dt><dd>${meaning}</dd></div>`;
  return html`<section class="keys">
    <h2>${text.label.keys}</h2>
    <dl>${text.keyHelp.map(entry)}</dl>
  </section>`;
}

/** The cards beside the board, in the order in which they stand. */
export function cards(viewer: Viewer): TemplateResult[] {
  const templates = { about, text: boardText, keys };
  return viewer.options.panels.flatMap((name) => (name === 'size' ? [] : templates[name](viewer)));
}
