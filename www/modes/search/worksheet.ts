// The printable exercise: blank boards for the next moves, and the answers on a second page.

import { html, nothing, type TemplateResult } from 'lit';
import { predictionOverlayAt, snapshotAt } from '../../engine/tracing.js';
import type { TracePoint } from '../../engine/wasm/types.js';
import { without } from '../../store/squares.js';
import { staticBoard } from '../../ui/board/static-board.js';
import type { View } from '../../ui/view.js';
import { pictureOf } from './columns.js';
import type { SearchModel } from './model.js';
import type { Prediction } from './prediction.js';

/** Together with the starting board, these make three rows of three. */
const MOVES = 8;
/** In CSS pixels. */
const BOARD_SIDE = 220;

export function worksheet(view: View<SearchModel>): TemplateResult {
  const { say, state, labels } = view;
  const { names, prediction, slice } = view.model;
  const { start: point, moves } = (prediction as Prediction).outline(MOVES);
  const { board, algorithm } = point;
  const snapshot = snapshotAt(point);
  const figure = (caption: string, at?: TracePoint) => {
    const picture = pictureOf(slice, at && predictionOverlayAt(at));
    const drawing = staticBoard(picture, labels, caption, BOARD_SIDE);
    return html`<figure>${drawing}<figcaption>${caption}</figcaption></figure>`;
  };
  const blank = (_: TracePoint, at: number) => figure(say('worksheet-blank', { move: at + 1 }));
  const answer = (search: TracePoint, at: number) => {
    const { event, square, queens } = snapshotAt(search);
    // A solution step has no square, so use the square of the queen that completes the solution.
    const [last = [0, 0]] = without(queens, snapshotAt(moves[at - 1] ?? point).queens);
    const caption = say('worksheet-answer', {
      move: at + 1,
      event,
      square: names.square(square ?? last),
    });
    return figure(caption, search);
  };
  const start = say('worksheet-start', {
    event: snapshot.event,
    square: names.square(snapshot.square ?? [0, 0]),
  });
  const page = (title: string, task: string, figures: TemplateResult[]) =>
    html`<article><h2>${title}</h2><p>${task}</p><div>${figure(start, point)}${figures}</div></article>`;
  const about = { n: board.n, algorithm: say(`algorithm-${algorithm}`) };
  const rule = say(`algorithm-${algorithm}-rule`, { by: names.by });
  return html`<div class="paper worksheet">
    ${page(say('worksheet-title', about), say('worksheet-task', { rule }), moves.map(blank))}
    ${state.isLocked ? nothing : page(say('worksheet-key', about), rule, moves.map(answer))}
  </div>`;
}
