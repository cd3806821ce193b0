// A lesson's text, above or beside the board, with Back and Next buttons.

import { html, nothing, type TemplateResult } from 'lit';
import { type Message, message } from '../../locales/words.js';
import { set } from '../../store/actions.js';
import { button } from '../../ui/controls/buttons.js';
import { onResize, type Size } from '../../ui/controls/directives.js';
import { iconButton } from '../../ui/controls/icons.js';
import { stressed } from '../../ui/controls/rich-text.js';
import { navigationOf } from '../../ui/shell/keys.js';
import type { Optional, View } from '../../ui/view.js';
import { lessonOf } from './state.js';
import { openLesson, placeOf } from './steps.js';

/** Returns a built-in lesson's message. `part` is `title`, `about`, or a step number from 1. */
export const lessonText = (name: string, part: string | number): Message =>
  [`lesson-${name}-${part}`, {}] as unknown as Message;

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
  const place = placeOf(state);
  if (!place) return nothing;
  const name = lessonOf(state)?.name;
  const words = (step: number) =>
    name
      ? html`<p>${stressed(say(...lessonText(name, step + 1)))}</p>`
      : html`<slot name="step"></slot>`;
  // All the steps are stacked in one place, so the card keeps its height and the board stays still.
  const steps = place.boards.map(
    (_, step) => html`<div aria-hidden=${step !== place.step}>${words(step)}</div>`,
  );
  const measure = ({ height, em }: Size, card: Element) => {
    const app = card.closest<HTMLElement>('.app');
    app?.style.setProperty('--lesson', `${height / em}em`);
  };
  const title = name ? lessonText(name, 'title') : message('lesson');
  return html`<div class="lesson" ${onResize(measure, false)}><section aria-label=${say(...title)}>
    ${name && !lessonOnPage(view) ? html`<h2>${say(...title)}</h2>` : nothing}
    <div class="pages" aria-live="polite" tabindex="0">${steps}</div>
    ${footer(view, place.step + 1, place.boards.length)}
  </section></div>`;
}

function footer(view: View, step: number, count: number): TemplateResult {
  const { say } = view;
  const navigation = navigationOf(view);
  const isOver = step === count && lessonOnPage(view) !== undefined;
  const goOn = isOver ? set({ dialog: 'lessons' }) : navigation.move(1);
  const returnButton = lessonOf(view.state)?.isAway
    ? iconButton('undo', say('lesson-return'), () => view.act(navigation.move(0)))
    : nothing;
  const nextLabel = say(isOver ? 'lesson-more' : 'lesson-next');
  return html`<footer>
    <span>${say('lesson-place', { step, count })}</span>
    ${returnButton}
    ${button(say('lesson-back'), () => view.act(navigation.move(-1)), step > 1)}
    ${button(nextLabel, () => view.act(goOn), isOver || step < count, 'primary')}
  </footer>`;
}
