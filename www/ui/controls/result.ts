// The result of a lesson or a prediction, which a student can copy or print to hand in.

import { html, type TemplateResult } from 'lit';
import type { Result } from '../../engine/types.js';
import { message } from '../../locales/words.js';
import type { View } from '../view.js';
import { button } from './buttons.js';
import { copyButton } from './copy-button.js';
import { afterRender } from './directives.js';
import { printPaper } from './printing.js';

/** The text of each element's latest `result` event. Returning to a result does not repeat it. */
const reported = new WeakMap<View, string>();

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
  const report = () => {
    if (reported.get(view) === text) return;
    reported.set(view, text);
    const detail: Result = { ...result, text };
    host.dispatchEvent(new CustomEvent('result', { detail, bubbles: true, composed: true }));
  };
  const print = () => printPaper(view, { text: `${text}\n\n${say('result-name')}` });
  return html`<section class="result" aria-label=${say('result')} ${afterRender([text], report)}>
    <pre>${text}</pre>
    <div class="tools moves">
      ${buttons}${copyButton(view, text, 'plain', true, message('result-copy'))}${button(say('result-print'), print)}
    </div>
  </section>`;
}
