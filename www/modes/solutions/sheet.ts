// The sheet of boards that replaces the gallery when printing.

import { html, nothing, type TemplateResult } from 'lit';
import { tryListSync } from '../../engine/exploring.js';
import type { Solution } from '../../engine/types.js';
import { type Message, message } from '../../locales/words.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { staticBoard } from '../../ui/board/static-board.js';
import { thumbnail } from '../../ui/board/thumbnail.js';
import type { View } from '../../ui/view.js';
import { conditions } from './caption.js';
import type { SolutionsModel } from './model.js';

/** One page, with room for all 92 of eight queens. */
const MAX_BOARDS = 100;
/** The time limit for listing the boards. Printing cannot wait for a background task. */
const LISTING_MS = 250;

/** Negative numbers count from the end. */
function titleOf(n: number, first: number, last: number, total: number | undefined): Message {
  if (last === -1) return message('sheet-title-last', { n, count: -first });
  if (first < 0) return message('sheet-title-from-end', { n, first: -first, last: -last });
  const span = { n, first, last };
  return total ? message('sheet-title-of', { ...span, total }) : message('sheet-title', span);
}

/** Renders all the solutions if they fit, or else those from the current one onward. */
export function sheet(view: View<SolutionsModel>): TemplateResult {
  const { say, words } = view;
  const { list, total, transport } = view.model;
  const { n } = list.puzzle;
  const from = total && total <= MAX_BOARDS ? undefined : transport.current;
  const rest = list.excerpt(from?.frame ?? [], MAX_BOARDS - (from ? 1 : 0));
  const boards = [...(from ? [from.frame] : []), ...tryListSync(rest, LISTING_MS).solutions];
  const first = from?.step ?? 1;
  const title = say(...titleOf(n, first, first + boards.length - 1, total));
  const narrowing = conditions(view);
  const tile = (solution: Solution, at: number) => {
    const label =
      first < 0 ? say('sheet-from-end', { place: -(first + at) }) : words.number(first + at);
    return html`<div class="tile">${thumbnail(n, solution)}${label}</div>`;
  };
  const { board, heat = [] } = view.model.picture;
  const hasKey = !isEmptyBoard(board) || heat.length > 0;
  return html`<div class="paper ${hasKey ? 'with-key' : ''}">
    ${hasKey ? staticBoard({ board, heat }, view.state.labels, say('solutions-about')) : nothing}
    <p>${narrowing ? say('sheet-title-conditions', { title, conditions: narrowing }) : title}</p>
    <div .style=${`--across: ${Math.max(Math.ceil(Math.sqrt(boards.length)), 2)}`}>${boards.map(tile)}</div>
  </div>`;
}
