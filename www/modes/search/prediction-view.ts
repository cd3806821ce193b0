// The text and the buttons of the prediction exercise.

import { html, nothing, type TemplateResult } from 'lit';
import type { Square } from '../../engine/types.js';
import { type Message, message } from '../../locales/words.js';
import { set } from '../../store/actions.js';
import { button } from '../../ui/controls/buttons.js';
import { iconButton } from '../../ui/controls/icons.js';
import { expectResult, resultSection } from '../../ui/controls/result.js';
import { stressed } from '../../ui/controls/rich-text.js';
import type { KeyHelp, View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import type { Prediction } from './prediction.js';
import { sentence, whyExcluded } from './sentence.js';

export const PREDICTION_KEYS: KeyHelp[] = [
  [['←', '↑', '→', '↓'], message('play-keys-choose')],
  [[message('key-space')], message('predict-keys-place')],
  [['B'], message('predict-backtrack')],
  [[message('key-page-up'), message('key-page-down')], message('predict-keys-move')],
];

export const rule = ({ model, say }: View<SearchModel>): TemplateResult =>
  html`<p class="task">${say(`algorithm-${model.point.algorithm}-rule`, { by: model.names.by })}</p>`;

function correction(model: SearchModel, { mistake, exercise }: Prediction): Message | undefined {
  const { names, point } = model;
  const guess = exercise.latest?.guess ?? [0, 0];
  const about = { labels: names.labels, by: names.by, square: names.square(guess) };
  if (!mistake) return undefined;
  switch (mistake.kind) {
    case 'excluded':
      return whyExcluded(names, guess, mistake.exclusion);
    case 'rowIsFilled': {
      const isPinned = point.board.pinned.some(([row]) => row === mistake.queen[0]);
      const row = names.row(mistake.queen[0]);
      return message(isPinned ? 'predict-rowIsPinned' : 'predict-rowIsFilled', { row });
    }
    case 'rowIsEmpty':
    case 'rowIsUnfinished':
      return message(`predict-${mistake.kind}`, { row: names.row(mistake.row) });
    case 'otherRow':
      return message(`algorithm-${point.algorithm}-order`, {
        by: names.by,
        row: names.row(guess[0]),
      });
    default:
      return message(`predict-${mistake.kind}`, about);
  }
}

export function predictionSentence(view: View<SearchModel>, prediction: Prediction): Message {
  const { model, isTouch } = view;
  const { snapshot, names } = model;
  const { isOver, moves, score, exercise } = prediction;
  if (isOver && moves === 0)
    return model.transport.end === 0 ? sentence(model) : message('predict-nothing-left');
  if (isOver) return message('predict-score', { event: snapshot.event, score, moves });
  const { outcome } = exercise.latest ?? {};
  const square = names.square(snapshot.square ?? [0, 0]);
  if (!outcome) {
    const question = message('predict-question', { device: isTouch ? 'touch' : 'mouse' });
    // Name the queen that was just removed, since it shows which squares have been tried.
    return snapshot.event === 'remove'
      ? message('predict-after-removal', { square, question })
      : question;
  }
  return (
    correction(model, prediction) ??
    message('predict-moved', { outcome, event: snapshot.event, square })
  );
}

export const standing = ({ isOver, moves, score }: Prediction): [Message, Message] => [
  isOver ? message('predict-finished') : message('predict-move', { move: moves + 1 }),
  message('predict-so-far', { score, moves }),
];

export function predictionCaption(view: View<SearchModel>, prediction: Prediction): TemplateResult {
  const { say } = view;
  const [position, score] = standing(prediction);
  const tone = prediction.mistake ? 'reject' : prediction.moves > 0 ? 'place' : 'start';
  const text = stressed(say(...predictionSentence(view, prediction)));
  const note = prediction.isOver ? '' : say(...score);
  return html`<p class="sentence long ${tone}-step"><span>${text}</span></p>
    <div class="caption"><p class="position status">${say(...position)}</p><p class="note">${note}</p></div>`;
}

export function predictionBar(view: View<SearchModel>, prediction: Prediction): TemplateResult {
  const { say, state } = view;
  const { isOver, canAnswer, moves, exercise } = prediction;
  const hasBegun = moves > 0 || exercise.missed.length > 0;
  // Two quick backtracks may be intended, but the second click of a double click is ignored if it
  // would be a wrong guess.
  const backtrack = ({ detail }: MouseEvent) =>
    (detail < 2 || view.model.prediction?.isRight()) && guess(view);
  const undoing = [
    iconButton(
      'undo',
      say('predict-undo'),
      () => view.act(prediction.move(-1)),
      prediction.canStep(-1),
    ),
    button(
      say('predict-restart'),
      () => view.act(prediction.toFirst),
      hasBegun,
      isOver ? 'primary' : '',
    ),
  ];
  if (isOver && moves > 0) return predictionResult(view, prediction, undoing);
  expectResult(view);
  return html`<div class="tools moves">
    ${undoing}
    ${state.isLocked ? nothing : button(say('predict-show'), () => view.act(prediction.move(1)), canAnswer)}
    <button type="button" class=${isOver ? nothing : 'primary'} aria-disabled=${!canAnswer}
      @click=${backtrack}>${say('predict-backtrack')}</button>
  </div>`;
}

function predictionResult(
  view: View<SearchModel>,
  { score, moves, exercise }: Prediction,
  buttons: TemplateResult[],
): TemplateResult {
  const { say } = view;
  const { board, algorithm } = view.model.point;
  const about = {
    n: board.n,
    algorithm: say(`algorithm-${algorithm}`),
    first: exercise.steps[0] ?? 0,
    last: exercise.steps.at(-1) ?? 0,
  };
  const lines = [
    say('predict-result-title', about),
    say('predict-result', { score, total: moves }),
  ];
  return resultSection(view, { kind: 'prediction', score, total: moves }, lines, buttons);
}

/** Without a square, the guess is to backtrack. */
export function guess(view: View<SearchModel>, square?: Square): void {
  const { prediction } = view.model;
  if (prediction)
    view.act(...(square ? [set({ cursor: undefined })] : []), prediction.guess(square));
}
