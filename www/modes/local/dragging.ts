// Moving a queen by hand makes the board a start.

import type { Square } from '../../engine/types.js';
import { doNothing, interrupt, sequence } from '../../store/actions.js';
import type { Action } from '../../store/mode.js';
import { has } from '../../store/squares.js';
import type { Drag, View } from '../../ui/view.js';
import { setStart } from './actions.js';
import type { LocalModel } from './model.js';
import { edit } from './spec.js';

const startWith = ({ frame }: LocalModel, [row, col]: Square): Action =>
  frame && frame.queens[row] !== col
    ? setStart(frame.queens.with(row, col))
    : edit({ held: undefined });

/** A tap on a square, or Space on it, brings its row's queen there. */
export function tap(view: View<LocalModel>, square: Square): void {
  const { model } = view;
  if (model.isMovable) view.act(startWith(model, model.turn(square)));
}

/** She keeps to her row, wherever the pointer strays. */
export const drag: Drag<LocalModel> = {
  canTake: (model, square) => model.isMovable && has(model.queens, square),
  isHolding: ({ slice }) => slice.held !== undefined,
  refuse: () => undefined,
  carry(from, over, model) {
    const [[row], [, col]] = [model.turn(from), model.turn(over ?? from)];
    const hold = edit(({ held }) => ({ held: over || !held ? [row, col] : held }));
    return sequence(interrupt, hold);
  },
  drop: (model) => (model.slice.held ? startWith(model, model.slice.held) : doNothing),
  putBack: edit({ held: undefined }),
};
