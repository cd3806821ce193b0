import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../ui/controls/icons.js';
import type { View } from '../../ui/view.js';
import { LESSONS } from './boards.js';
import { lessonText } from './questions.js';
import { finishedLessons } from './result.js';
import { lessonOf } from './state.js';
import { openLesson } from './steps.js';

export function lessonsDialog(view: View): TemplateResult {
  const { codec, state, say } = view;
  const open = (name: string) => {
    view.act(openLesson(codec, name));
    // Move focus, or else it would return to the Lessons button, and Space would press that.
    requestAnimationFrame(() => view.host.renderRoot.querySelector<HTMLElement>('.app')?.focus());
  };
  const finished = finishedLessons(state);
  const upNext = Object.keys(LESSONS).find((name) => !finished.includes(name));
  const progress = (name: string) => {
    if (finished.includes(name))
      return html`<small>${icon('tick')}${say('lesson-finished')}</small>`;
    return name === upNext
      ? html`<small class="up-next">${say('lesson-up-next')}</small>`
      : nothing;
  };
  const entry = (name: string) => html`<li>
    <button type="button" aria-current=${name === lessonOf(state)?.name} @click=${() => open(name)}>
      <strong>${say(...lessonText(name, 'title'))}</strong> ${progress(name)}
      <span>${say(...lessonText(name, 'about'))}</span>
    </button>
  </li>`;
  return html`<ol>${Object.keys(LESSONS).map(entry)}</ol>`;
}
