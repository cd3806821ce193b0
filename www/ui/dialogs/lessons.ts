import { html, type TemplateResult } from 'lit';
import { openLesson } from '../../core/lesson.js';
import { lessonText } from '../lesson.js';
import type { View } from '../view.js';

export function lessonsDialog(view: View): TemplateResult {
  const { codec, state, say } = view;
  const open = (name: string) => {
    view.act(openLesson(codec, name));
    // Or else the focus would return to the Lessons button, and Space would press that.
    requestAnimationFrame(() => view.host.renderRoot.querySelector<HTMLElement>('.app')?.focus());
  };
  const entry = (name: string) => html`<li>
    <button type="button" aria-current=${name === state.lesson?.name} @click=${() => open(name)}>
      <strong>${say(...lessonText(name, 'title'))}</strong> <span>${say(...lessonText(name, 'about'))}</span>
    </button>
  </li>`;
  return html`<ol>${Object.keys(codec.lessons).map(entry)}</ol>`;
}
