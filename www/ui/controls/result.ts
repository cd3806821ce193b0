// The result of a lesson or a prediction, which a student can copy or print to hand in.

import { html, type TemplateResult } from 'lit';
import type { Result } from '../../engine/types.js';
import { message } from '../../locales/words.js';
import type { View } from '../view.js';
import { button } from './buttons.js';
import { copyButton } from './copy-button.js';
import { afterRender } from './directives.js';
import { printPaper } from './printing.js';

/** The result that each element reported last. Showing it again does not repeat the event. */
const reported = new WeakMap<View, string>();

/** Call it while the exercise is unfinished, so that the next attempt is reported too. */
export const expectResult = (view: View): void => void reported.delete(view);

/** @param buttons come before Copy and Print */
export function resultSection(
  view: View,
  result: Omit<Result, 'text'>,
  lines: string[],
  buttons: unknown,
): TemplateResult {
  const { say, words, host } = view;
  const date = new Date().toLocaleDateString(words.locale, { dateStyle: 'long' });
  const text = [...lines, date].join('\n');
  const identity = JSON.stringify(result);
  const report = () => {
    if (reported.get(view) === identity) return;
    reported.set(view, identity);
    const detail: Result = { ...result, text };
    host.dispatchEvent(new CustomEvent('result', { detail, bubbles: true, composed: true }));
  };
  const print = () => printPaper(view, { text: `${text}\n\n${say('result-name')}` });
  return html`<section class="result" aria-label=${say('result')} ${afterRender([identity], report)}>
    <pre>${text}</pre>
    <div class="tools moves">
      ${buttons}${copyButton(view, text, 'plain', true, message('result-copy'))}${button(say('result-print'), print)}
    </div>
  </section>`;
}
