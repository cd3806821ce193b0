import { html, nothing, type TemplateResult } from 'lit';
import { leetcodeText } from '../../engine/board.js';
import type { SolutionsScreen } from './screen.js';
import * as text from './text.js';

export function about({
  mode,
  viewer: { options },
  pointedQueen,
}: SolutionsScreen): TemplateResult {
  const lines = pointedQueen && text.pointed(mode.board.n, options.labels, pointedQueen);
  return html`<section class="about">
    <h2>${text.label.about}</h2>
    <p class="task">${text.task(mode.board)}</p>
    ${mode.total === 0 ? nothing : html`<p class="hint">${lines ?? text.pointHint}</p>`}
  </section>`;
}

export function boardText({
  mode,
  viewer: { copyButton },
  pointedQueen,
}: SolutionsScreen): TemplateResult {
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

export function keys(): TemplateResult {
  const entry = ([names, meaning]: (typeof text.keyHelp)[number]) =>
    html`<div><dt>${names.map((name) => html`<kbd>${name}</kbd>`)}</dt><dd>${meaning}</dd></div>`;
  return html`<section class="keys">
    <h2>${text.label.keys}</h2>
    <dl>${text.keyHelp.map(entry)}</dl>
  </section>`;
}
