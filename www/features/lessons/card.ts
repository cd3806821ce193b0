// A lesson's text and question, under or beside the board, with Back and Next buttons.

import { html, nothing, type TemplateResult } from 'lit';
import { message } from '../../locales/words.js';
import { set } from '../../store/actions.js';
import type { Action } from '../../store/mode.js';
import { button } from '../../ui/controls/buttons.js';
import { iconButton } from '../../ui/controls/icons.js';
import { stressed } from '../../ui/controls/rich-text.js';
import { navigationOf } from '../../ui/shell/keys.js';
import type { Optional, View } from '../../ui/view.js';
import { questionView } from './question-view.js';
import { lessonText } from './questions.js';
import { lessonResult } from './result.js';
import { lessonOf } from './state.js';
import { ownsBoard, type Step, stepOf } from './step.js';
import { openLesson } from './steps.js';
import { finalProgram } from './write-it/view.js';

/** The steps whose subject is a listing, by lesson and by step from 1. */
const LISTINGS: Record<string, string> = { 'write-it/10': 'solution', 'write-it/12': 'flags' };

/**
 * Returns the name of the built-in lesson that the page has opened, if any. The header then shows
 * its title and a close button.
 */
const lessonOnPage = ({ state, site }: View): string | undefined => site && lessonOf(state)?.name;

export function lessonTitle(view: View): Optional {
  const { codec, say } = view;
  const name = lessonOnPage(view);
  if (!name) return nothing;
  const closeButton = iconButton('close', say('lesson-leave'), () => view.act(openLesson(codec)));
  return html`<div class="lesson-title">
    ${closeButton}<h2>${say(...lessonText(name, 'title'))}</h2>
  </div>`;
}

export function lessonCard(view: View): Optional {
  const { state, say } = view;
  const step = stepOf(view);
  const { lessonName, index, count, question } = step;
  const isAway = lessonOf(state)?.isAway;
  const listing = isAway ? undefined : LISTINGS[`${lessonName}/${index + 1}`];
  const text = lessonName
    ? html`<p>${stressed(say(...lessonText(lessonName, index + 1)))}</p>`
    : Array.from(
        { length: count },
        (_, at) => html`<slot name="step" ?hidden=${at !== index}></slot>`,
      );
  const traits = {
    'with-listing': listing,
    'with-gap': question?.gap,
    'owns-board': ownsBoard(view, question),
  };
  const classes = Object.entries(traits).flatMap(([name, isOn]) => (isOn ? name : []));
  const title = lessonName ? lessonText(lessonName, 'title') : message('lesson');
  return html`<section class="lesson ${classes.join(' ')}" aria-label=${say(...title)}>
    ${lessonName && !lessonOnPage(view) ? html`<h2>${say(...title)}</h2>` : nothing}
    <div class="pages" aria-live="polite">${text}</div>
    ${listing ? finalProgram(view, listing) : nothing}${questionView(view, step)}${lessonResult(view, step)}${footer(view, step)}
  </section>`;
}

function footer(view: View, { index, count, question, answer, choice }: Step): TemplateResult {
  const { say, host } = view;
  const navigation = navigationOf(view);
  const isLast = index === count - 1;
  const isOver = isLast && lessonOnPage(view) !== undefined;
  const go = async (action: Action) => {
    view.act(action);
    await host.updateComplete;
    if (host.getBoundingClientRect().top < 0) host.scrollIntoView();
  };
  const goOn = () => go(isOver ? set({ dialog: 'lessons' }) : navigation.move(1));
  const returnButton = lessonOf(view.state)?.isAway
    ? iconButton('undo', say('lesson-return'), () => view.act(navigation.move(0)))
    : nothing;
  // A question never blocks Next, because a lecturer may take the answer from the room.
  const style = !question || choice?.isRight ? 'primary' : '';
  // The buttons stay on the screen, unless they would cover a question or the host's own page.
  const isSticky = view.isPage && (!question || answer);
  return html`<footer class=${isSticky ? 'sticky' : nothing}>
    <span>${say('lesson-place', { step: index + 1, count })}</span>
    ${returnButton}
    ${button(say('lesson-back'), () => go(navigation.move(-1)), index > 0)}
    ${button(say(isOver ? 'lesson-more' : 'lesson-next'), goOn, isOver || !isLast, style)}
  </footer>`;
}
