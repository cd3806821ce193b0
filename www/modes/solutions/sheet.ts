// The sheet of boards that takes the gallery's place on paper.

import { html, type TemplateResult } from 'lit';
import { listBriefly } from '../../engine/exploring.js';
import type { Solution } from '../../engine/types.js';
import type { View } from '../../ui/view.js';
import { conditions } from './caption.js';
import type { SolutionsModel } from './model.js';
import { thumbnail } from './thumbnail.js';

/** One page, with room for all 92 of eight queens. */
const MAX_BOARDS = 100;
/** A page is printed as it stands, so this list cannot be left to a task. */
const LISTING_MS = 250;

/** All the solutions if they fit, or else from the one on show onward. */
export function sheet(view: View<SolutionsModel>): TemplateResult {
  const { say, words } = view;
  const { list, total, transport } = view.model;
  const { n } = list.puzzle;
  const from = total && total <= MAX_BOARDS ? undefined : transport.current;
  const rest = list.excerpt(from?.frame ?? [], MAX_BOARDS - (from ? 1 : 0));
  const boards = [...(from ? [from.frame] : []), ...listBriefly(rest, LISTING_MS).solutions];
  const first = from?.step ?? 1;
  const span = { n, first, last: first + boards.length - 1 };
  const title = total ? say('sheet-title-of', { ...span, total }) : say('sheet-title', span);
  const narrowing = conditions(view);
  const tile = (solution: Solution, at: number) =>
    html`<div class="tile">${thumbnail(n, solution)}${words.number(first + at)}</div>`;
  return html`<div class="paper">
    <p>${narrowing ? say('sheet-title-conditions', { title, conditions: narrowing }) : title}</p>
    <div .style=${`--across: ${Math.max(Math.ceil(Math.sqrt(boards.length)), 2)}`}>${boards.map(tile)}</div>
  </div>`;
}
