import { html, nothing, type TemplateResult } from 'lit';
import { indexOf } from '../../engine/counting.js';
import { type Image, imagesOf } from '../../engine/exploring.js';
import { nextTurn } from '../../engine/host.js';
import type { Job } from '../../engine/types.js';
import { number } from '../text.js';
import type { SolutionsScreen } from './screen.js';
import * as text from './text.js';
import { thumbnail } from './thumbnail.js';

const LARGEST_RANKED_AT_ONCE = 12;

/** For each symmetry, what makes its image look like the original again. */
const UNDONE = [
  'none',
  'rotate(-90deg)',
  'rotate(-180deg)',
  'rotate(90deg)',
  'rotateY(180deg)',
  'rotateX(180deg)',
  'rotate3d(1, 1, 0, 180deg)',
  'rotate3d(1, -1, 0, 180deg)',
];

export function images({ mode, viewer }: SolutionsScreen): TemplateResult | undefined {
  if (!mode.shown) return undefined;
  const all = imagesOf(mode.shown.solution);
  const rank = async (job: Job) => {
    // On a large board this is a task's worth of work, apart from showing the solution.
    if (mode.board.n > LARGEST_RANKED_AT_ONCE) await nextTurn();
    const numbers = [];
    for (const { solution } of all) numbers.push(1 + (await indexOf(mode.board, solution, job)));
    return numbers;
  };
  const numbers = mode.canList
    ? viewer.questions.ask(`images ${mode.shown.solution}`, rank).answer
    : undefined;

  const tile = ({ symmetry, solution }: Image, index: number) => {
    const at = numbers?.[index];
    const choose = () => {
      if (!at) return;
      if (mode.isFundamental) viewer.choose({ fundamental: false, solution: at });
      else viewer.act(() => mode.goTo(at));
      if (symmetry > 0) viewer.canvas.turnFrom(UNDONE[symmetry] as string);
    };
    return html`<button type="button" class="tile ${at === 0 || !mode.canList ? 'unfit' : ''}" aria-disabled=${!at} @click=${choose}>
      ${thumbnail(mode.board.n, solution)}<b>${text.symmetryNames[symmetry]}</b>${at ? number(at) : at === 0 ? text.doesNotFit : nothing}</button>`;
  };
  return html`<section class="images">
    <header><h2>${text.label.images}</h2><p class="aside">${text.aboutImages(mode, all.length)}</p></header>
    <div class="tiles">${all.map(tile)}</div>
  </section>`;
}
