import { html, nothing, type TemplateResult } from 'lit';
import { SOLUTION_NUMBER } from '../../attributes/values.js';
import type { Narration } from '../../features/export/support.js';
import { type Message, message } from '../../locales/words.js';
import wideBoardStyles from '../../ui/board/wide-board.css';
import { boardOfAnySize, CAMERA_KEYS, onCameraKey } from '../../ui/board/wide-board.js';
import problemStyles from '../../ui/controls/problem.css';
import { around, SLOT } from '../../ui/controls/rich-text.js';
import { stepBox, transportBar, transportKeys } from '../../ui/controls/transport.js';
import type { Card, ModeView, View } from '../../ui/view.js';
import boxStyles from './box.css';
import { boxCard, pasteText } from './box.js';
import styles from './check.css';
import { takeFiles } from './files.js';
import gradesStyles from './grades.css';
import { gradesCard } from './grades.js';
import type { CheckModel } from './model.js';
import { boardLink } from './reveal.js';
import { boardSentences, headline, isPartial, refusal } from './sentences.js';
import { needsInputBox, taskBar } from './task.js';
import { headlineLead, verdictCard } from './verdict.js';

const SPEEDS = [0.5, 1, 2, 5, 10];

function position(model: CheckModel, box: string | number): Message {
  const group = isPartial(model) ? 'partial' : model.group;
  return message('check-caption', { group, box, total: model.sizes[model.group] ?? 0 });
}

const numbered = ({ model, say }: View<CheckModel>, box: string | number): string =>
  model.sizes[model.group] ? say(...position(model, box)) : '';

const narrate = (model: CheckModel): Narration => ({
  position: position(model, model.transport.step),
  sentences: boardSentences(model),
});

/** If the verdict is behind a tab and no board illustrates it, its reason becomes the caption. */
function captionSentences({ model, state }: View<CheckModel>): Message[] {
  const { judged } = model;
  const needsReason = judged?.outcome === 'unjudged' || judged?.answer.summary.comparison;
  const reason =
    judged && needsReason && !state.panelSpace?.isBeside && headline(model, judged).reason;
  return reason && model.queens.length === 0 ? reason : boardSentences(model);
}

function caption(view: View<CheckModel>): TemplateResult {
  const { model } = view;
  const { answer, transport } = model;
  const index = transport.current?.frame.index;
  const words = numbered(view, SLOT);
  const stepField = words
    ? around(words, stepBox(view, transport, 'check', SOLUTION_NUMBER))
    : nothing;
  return html`<p class="sentence"><span>${view.words.sentences(captionSentences(view))}</span></p>
    <div class="caption">
      <p class="position">${stepField}</p>
      <p class="note">${answer && index !== undefined ? boardLink(view, answer, index) : nothing}</p>
    </div>`;
}

function bar(view: View<CheckModel>): TemplateResult {
  const { transport } = view.model;
  return transportBar(view, {
    transport,
    unit: 'check',
    speeds: SPEEDS,
    position: numbered(view, transport.step),
  });
}

function cards({ model, state }: View<CheckModel>): Card<CheckModel>[] {
  const { isBeside } = state.panelSpace ?? {};
  const task = { name: 'task', title: message('problem-label') };
  const verdict = model.answer && {
    name: 'verdict',
    title: message('check-verdict'),
    height: 12,
    render: verdictCard,
  };
  const cards: (Card<CheckModel> | false | undefined)[] = [
    { ...task, height: needsInputBox(model) ? 9 : 2.5, render: taskBar, staysVisible: true },
    !isBeside && verdict,
    model.grading && {
      name: 'files',
      title: message('check-files-tab'),
      height: 14,
      render: gradesCard,
    },
    { name: 'box', title: message('check-box-tab'), height: 13, render: boxCard },
    isBeside && verdict,
  ];
  return cards.filter((card) => !!card);
}

export const view: ModeView<CheckModel> = {
  styles: [problemStyles, wideBoardStyles, styles, boxStyles, gradesStyles],
  keyHelp: ({ wide }) => [...transportKeys('check'), ...(wide ? CAMERA_KEYS : [])],
  board: boardOfAnySize,
  onKey: onCameraKey,
  // The size comes from the text or from the task.
  resize: null,
  exporting: { narrate },
  sharing: {
    hasFixedCards: true,
    warning: ({ slice }) => (slice.isPrivate ? message('check-private') : undefined),
  },
  isAwaitingInput: ({ slice }) => !slice.text,
  // When the cards are under the board, show the verdict's headline above it.
  lead: ({ state }) => (state.panelSpace?.isBeside ? undefined : headlineLead),
  caption,
  bar,
  cards,
  onFiles: takeFiles,
  onPaste: pasteText,
  doubtfulText: ({ slice, answer }) => (answer || slice.isPrivate ? undefined : slice.text),

  spoken(view) {
    const { model, say, words } = view;
    const { judged, reading, transport, slice } = model;
    const error = slice.fileError ?? (reading?.value?.error && refusal(reading.value.error, slice));
    if (error) return say(...error);
    if (!judged) return reading?.progress ? say('check-reading') : '';
    return [
      transport.step === 1 ? say(...headline(model, judged).words) : '',
      numbered(view, transport.step),
      words.sentences(boardSentences(model)),
    ].reduce((first, second) =>
      first && second ? say('check-spoken', { first, second }) : first + second,
    );
  },

  explainMiss: ({ group, sizes }, number) =>
    message('check-missed', { number, group, total: sizes[group] ?? 0 }),
};
