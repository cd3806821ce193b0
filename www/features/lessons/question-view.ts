// A question's buttons, and the feedback on the reader's answer.

import { html, nothing, type TemplateResult } from 'lit';
import { Names } from '../../engine/names.js';
import type { Message } from '../../locales/words.js';
import { afterRender } from '../../ui/controls/directives.js';
import { icon } from '../../ui/controls/icons.js';
import type { Optional, View } from '../../ui/view.js';
import type { Answer } from './answers.js';
import type { Choice } from './questions.js';
import { asksForSquare, choose, type Step, squaresOf } from './step.js';
import { hasEnded } from './write-it/playback.js';
import { runOutcome, unfinishedProgram } from './write-it/view.js';

/** The step that each element showed last. Feedback is scrolled into view only within a step. */
const shownSteps = new WeakMap<View, number>();

export function questionView(view: View, step: Step): Optional {
  const { say } = view;
  const { index, question, answer, choice } = step;
  if (!question) return nothing;
  const { choices, gap } = question;
  const tone = choice?.isRight ? 'right' : 'wrong';
  const choiceButton = ({ label, squares }: Choice, at: number) =>
    squares === undefined
      ? html`<button type="button" class=${at === answer?.choice ? tone : nothing}
          aria-pressed=${at === answer?.choice} @click=${() => choose(view, at)}>${label}</button>`
      : nothing;
  const problems: Message[] = [];
  squaresOf(view, question, (problem) => problems.push(problem));
  const reveal = (element: Element) => {
    if (shownSteps.get(view) === index && answer) element.scrollIntoView?.({ block: 'nearest' });
    shownSteps.set(view, index);
  };
  const invitation = asksForSquare(question)
    ? html`<p class="aside">${say('lesson-choose-square')}</p>`
    : nothing;
  return html`${gap ? unfinishedProgram(gap, answer?.choice) : nothing}
    <div class="choices" role="group" aria-label=${say('lesson-choices')}>${choices.map(choiceButton)}</div>
    ${problems.map((problem) => html`<p role="alert">${say(...problem)}</p>`)}
    <div class="feedback ${answer ? tone : ''}" aria-live="polite"
      ${afterRender([index, JSON.stringify(answer), choice?.run && hasEnded(view.state, choice.run)], reveal)}>
      ${answer ? feedback(view, step, answer) : invitation}
    </div>`;
}

function feedback(view: View, { question, choice }: Step, { square }: Answer): TemplateResult {
  const { say, model, labels } = view;
  const verdict = say(choice?.isRight ? 'lesson-right' : 'lesson-wrong');
  const names = new Names(model.picture.board.n, labels);
  const place = square ? say('lesson-your-square', { square: names.square(square) }) : '';
  return html`<p>
      <strong>${icon(choice?.isRight ? 'tick' : 'close')}${verdict}</strong> ${place} ${choice?.feedback}
    </p>
    ${question?.gap && choice?.run ? runOutcome(view, question.gap, choice.run) : nothing}`;
}
