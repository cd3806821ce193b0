import { html, nothing, type TemplateResult } from 'lit';
import type { Symmetry } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import { thumbnail } from '../../ui/board/thumbnail.js';
import type { View } from '../../ui/view.js';
import { leaveFundamental } from './actions.js';
import type { Image, SolutionsModel } from './model.js';

/** For each symmetry, the CSS transform that makes its image look like the original again. */
const INVERSES: Record<Symmetry, string | undefined> = {
  identity: undefined,
  quarterTurn: 'rotate(-90deg)',
  halfTurn: 'rotate(-180deg)',
  threeQuarterTurn: 'rotate(90deg)',
  mirror: 'rotateY(180deg)',
  flip: 'rotateX(180deg)',
  fallingFlip: 'rotate3d(1, 1, 0, 180deg)',
  risingFlip: 'rotate3d(1, -1, 0, 180deg)',
};

export function imagesCard(view: View<SolutionsModel>): TemplateResult {
  const { say, words } = view;
  const { images = [], list, transport } = view.model;
  const tile = ({ symmetry, solution, number }: Image) => {
    const choose = () => {
      if (!number) return;
      view.act(list.isFundamental ? leaveFundamental(number) : transport.goTo(number));
      const inverse = INVERSES[symmetry];
      if (inverse) view.canvas.turnFrom(inverse);
    };
    const label = number ? words.number(number) : number === 0 ? say('images-unfit') : nothing;
    return html`<button type="button" class="tile ${number === 0 || !list.total ? 'unfit' : ''}"
      aria-disabled=${!number} @click=${choose}>
      ${thumbnail(solution.length, solution)}<b>${say(`images-${symmetry}`)}</b>${label}</button>`;
  };
  const remarks = [
    images.length < Object.keys(INVERSES).length &&
      message('images-fewer', { count: images.length }),
    list.isFundamental ? message('images-among-all') : !list.total && message('images-uncounted'),
  ].filter((remark) => remark !== false);
  const aside = images.length > 0 ? words.sentences(remarks) : nothing;
  const content =
    images.length > 0
      ? html`<div class="tiles">${images.map(tile)}</div>`
      : html`<p class="hint">${say(transport.seek ? 'text-not-yet' : 'text-none')}</p>`;
  return html`<section class="images">
    <header><h2>${say('images')}</h2><p class="aside">${aside}</p></header>
    ${content}
  </section>`;
}
