import { html, nothing, type TemplateResult } from 'lit';
import { SOLUTION_NUMBER } from '../../core/values.js';
import { message } from '../../locales/words.js';
import { around, SLOT } from '../../ui/rich-text.js';
import { stepBox, transportBar, transportKeys } from '../../ui/transport.js';
import type { Card, ModeView, View } from '../../ui/view.js';
import { boxCard, lineLink, openFile } from './box.js';
import styles from './check.css';
import type { CheckModel } from './model.js';
import { boardSentences, headline, isPartial, refusal } from './sentences.js';
import { replaceText } from './state.js';
import { headlineLead, verdictCard } from './verdict.js';

const SPEEDS = [0.5, 1, 2, 5, 10];

function numbered({ model, say }: View<CheckModel>, box: string | number): string {
  const total = model.sizes[model.group];
  const group = isPartial(model) ? 'partial' : model.group;
  return total ? say('check-caption', { group, box, total }) : '';
}

function caption(view: View<CheckModel>): TemplateResult {
  const { model } = view;
  const { answer, transport } = model;
  const index = transport.current?.frame.index;
  const words = numbered(view, SLOT);
  return html`<p class="sentence"><span>${view.words.sentences(boardSentences(model))}</span></p>
    <div class="caption">
      <p class="position">${words ? around(words, stepBox(view, transport, 'check', SOLUTION_NUMBER)) : nothing}</p>
      <p class="note">${answer && index !== undefined ? lineLink(view, answer.line(index)) : nothing}</p>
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

const BOX: Card<CheckModel> = {
  name: 'box',
  title: message('check-box'),
  height: 13,
  render: boxCard,
};
const VERDICT: Card<CheckModel> = {
  name: 'verdict',
  title: message('check-verdict'),
  height: 13,
  render: verdictCard,
};

export const view: ModeView<CheckModel> = {
  title: message('mode-check'),
  styles: [styles],
  keyHelp: transportKeys('check'),
  hasFixedCards: true,
  hasOwnSize: true,
  // Where the cards take turns, the verdict's headline must not hide behind a tab.
  lead: ({ state }) => (state.room?.isBeside ? undefined : headlineLead),
  caption,
  bar,
  cards: ({ model }) => (model.answer ? [BOX, VERDICT] : [BOX]),
  onFile: openFile,
  onPaste: (view, text) => view.act(replaceText(text)),

  spoken(view) {
    const { model, say, words } = view;
    const { answer, reading, transport, slice } = model;
    const error = slice.fileError ?? (reading?.value?.error && refusal(reading.value.error));
    if (error) return say(...error);
    if (!answer) return reading?.progress ? say('check-reading') : '';
    return [
      transport.step === 1 ? say(...headline(model, answer).words) : '',
      numbered(view, transport.step),
      words.sentences(boardSentences(model)),
    ].reduce((first, second) =>
      first && second ? say('check-spoken', { first, second }) : first + second,
    );
  },

  explainMiss: ({ group, sizes }, number) =>
    message('check-missed', { number, group, total: sizes[group] ?? 0 }),
};
