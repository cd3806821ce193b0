// The board as a grid that only screen readers see, and the keyboard's cursor on it.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Names } from '../../engine/names.js';
import type { Square } from '../../engine/types.js';
import { set } from '../../store/actions.js';
import { clamp } from '../../store/numbers.js';
import { keyOf } from '../../store/puzzle.js';
import { has, onBoard, wholeRow } from '../../store/squares.js';
import { afterPause } from '../controls/directives.js';
import type { View } from '../view.js';

const BUILD_AFTER_MS = 50;
/** In steps per second. Above this speed, cells change too fast to be read. */
const MAX_SPOKEN_SPEED = 5;

/** How far each key moves the cursor. */
const MOVES: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export const cursorOf = ({ state: { cursor }, model }: View): Square | undefined =>
  cursor && onBoard([cursor], model.picture.board.n)[0];

export function tap(view: View, square: Square): void {
  if (!view.guide?.tap?.(view, square)) view.mode.tap?.(view, square);
}

/** Moves the cursor, or activates its square. Returns whether the key was handled. */
export function onCursorKey(view: View, key: string): boolean {
  const move = MOVES[key];
  if (!move && key !== ' ' && key !== 'Enter') return false;
  const before = cursorOf(view);
  const last = view.model.picture.board.n - 1;
  const along = (axis: 0 | 1) => (before ? clamp(before[axis] + (move?.[axis] ?? 0), 0, last) : 0);
  const cursor: Square = [along(0), along(1)];
  view.mode.pointAt?.(view, cursor);
  if (!move && before) tap(view, cursor);
  view.dispatch(set({ cursor }));
  return true;
}

function rows({ labels, model, say }: View): TemplateResult[] {
  const { board, heat, position } = model.picture;
  const { marks = [], crosses: crossed = [] } = position ?? {};
  const { n, pinned, blocked } = board;
  const names = new Names(n, labels);
  const pieces = new Map<string, string>();
  for (const [piece, squares] of Object.entries({ crossed, queen: model.queens, blocked, pinned }))
    for (const square of squares) pieces.set(`${square}`, piece);
  const cell = (at: Square) => {
    const about = { square: names.square(at), piece: pieces.get(`${at}`) ?? 'empty' };
    const count = heat?.[at[0] * n + at[1]];
    const text =
      count === undefined ? say('cell', about) : say('cell-with-heat', { ...about, count });
    const label = has(marks, at) ? say('cell-marked', { cell: text }) : text;
    return html`<div role="gridcell" id="at-${at.join('-')}">${label}</div>`;
  };
  return Array.from(
    { length: n },
    (_, row) => html`<div role="row">${wholeRow(n, row).map(cell)}</div>`,
  );
}

export function grid(view: View): TemplateResult {
  const { model } = view;
  const { board, heat, position } = model.picture;
  const cursor = cursorOf(view);
  const enter = () => cursor || onCursorKey(view, 'Enter');
  const leave = () => {
    view.mode.pointAt?.(view, undefined);
    view.dispatch(set({ cursor: undefined }));
  };
  const isTooFast = view.isPlaying && (model.player?.speed ?? 0) > MAX_SPOKEN_SPEED;
  const content = isTooFast
    ? board.n
    : `${keyOf(board)} ${view.labels} ${model.queens} ${heat} ${position?.marks} ${position?.crosses}`;
  // Until the user enters the grid, its cells are built in a separate task, after the board.
  const isUrgent = cursor !== undefined;
  const cells = guard([content, isUrgent, view.words], () =>
    afterPause(isUrgent ? 0 : BUILD_AFTER_MS, () => rows(view)),
  );
  const activeCell = cursor ? `at-${cursor.join('-')}` : nothing;
  return html`<div role="grid" tabindex="0" aria-label=${view.say('grid-label')}
    aria-activedescendant=${activeCell}
    @focus=${enter} @blur=${leave}><div role="rowgroup">${cells}</div></div>`;
}
