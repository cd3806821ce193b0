import { html, nothing, type TemplateResult } from 'lit';
import { SOLUTION_NUMBER } from '../../core/values.js';
import { message } from '../../locales/words.js';
import { around, SLOT } from '../../ui/rich-text.js';
import { stepBox, transportBar, transportKeys } from '../../ui/transport.js';
import type { ModeView, View } from '../../ui/view.js';
import { boxCard, lineLink, openFile } from './box.js';
import styles from './check.css';
import type { CheckModel } from './model.js';
import { boardSentences, headline, isPartial, refusal } from './sentences.js';
import { replaceText } from './state.js';
import { verdictCard } from './verdict.js';

const SPEEDS = [0.5, 1, 2, 5, 10];

function numbered({ model, say }: View<CheckModel>, box: string | number): string {
  const total = model.sizes[model.group];
  const group = isPartial(model) ? 'partial' : model.group;
  return total ? say('check-caption', { group, box, total }) : '';
}

function controls(view: View<CheckModel>): TemplateResult {
  const { model } = view;
  const { answer, transport } = model;
  const index = transport.current?.frame.index;
  const caption = numbered(view, SLOT);
  return html`<p class="sentence"><span>${view.words.sentences(boardSentences(model))}</span></p>
    <div class="caption">
      <p class="position">${caption ? around(caption, stepBox(view, transport, 'check', SOLUTION_NUMBER)) : nothing}</p>
      <p class="note">${answer && index !== undefined ? lineLink(view, answer.line(index)) : nothing}</p>
    </div>
    ${transportBar(view, { transport, unit: 'check', speeds: SPEEDS, position: numbered(view, transport.step) })}`;
}

export const view: ModeView<CheckModel> = {
  title: message('mode-check'),
  styles: [styles],
  keyHelp: transportKeys('check'),
  hasFixedCards: true,
  controls,
  cards: ({ model }) => (model.answer ? [boxCard, verdictCard] : [boxCard]),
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
