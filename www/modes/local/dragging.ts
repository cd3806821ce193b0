// Moving a queen by hand makes the resulting board the new starting board.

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

/** Tapping a square, or pressing Space on it, moves that row's queen there. */
export function tap(view: View<LocalModel>, square: Square): void {
  const { model } = view;
  if (model.isMovable) view.act(startWith(model, model.turn(square)));
}

/** A dragged queen stays in its row, wherever the pointer goes. */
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
