// The end of a lesson: the reader's result, or the way back to a question that they skipped.

import { html, nothing } from 'lit';
import { remember } from '../../store/actions.js';
import type { State } from '../../store/state.js';
import { button } from '../../ui/controls/buttons.js';
import { afterRender } from '../../ui/controls/directives.js';
import { expectResult, resultSection } from '../../ui/controls/result.js';
import type { Optional, View } from '../../ui/view.js';
import { setAnswers } from './answers.js';
import { lessonText } from './questions.js';
import type { Step } from './step.js';
import { goToStep } from './steps.js';

/** The built-in lessons that the page remembers as finished. */
export const finishedLessons = ({ memory }: State): string[] => [memory?.lessons ?? []].flat();

export function lessonResult(view: View, step: Step): Optional {
  const { codec, say } = view;
  const { lessonName, index, count, quiz, answers } = step;
  const asked = quiz.questions.flatMap((question, at) => (question ? at : []));
  const [skipped, ...alsoSkipped] = asked.filter((at) => !answers[at]);
  if (skipped !== undefined) expectResult(view);
  if (index < count - 1 || asked.length === 0 || skipped === index) return nothing;
  if (skipped !== undefined) {
    const goBack = () => view.act(goToStep(codec, skipped));
    return html`<p class="callout">${say('lesson-skipped', { count: alsoSkipped.length + 1 })}
      ${button(say('lesson-go-to', { step: skipped + 1 }), goBack, true, 'link')}</p>`;
  }

  const title = lessonName
    ? say(...lessonText(lessonName, 'title'))
    : view.host.ownerDocument.title;
  const score = asked.filter((at) => answers[at]?.wasRightFirst).length;
  const total = asked.length;
  const lines = [
    title ? say('lesson-result-title', { title }) : say('lesson-result-untitled'),
    say('lesson-result', { score, total }),
  ];
  const startAgain = button(say('lesson-restart'), () => {
    view.act(goToStep(codec, 0));
    setAnswers(view, quiz.key, {});
  });
  const markFinished = () => {
    const finished = finishedLessons(view.state);
    if (lessonName && !finished.includes(lessonName))
      view.dispatch(remember({ lessons: [...finished, lessonName] }));
  };
  const result = { kind: 'lesson', lesson: lessonName, score, total } as const;
  return html`<div ${afterRender([lessonName], markFinished)}>
    ${resultSection(view, result, lines, startAgain)}
  </div>`;
}
