// The messages about bad attributes, links and numbers.

import type { TemplateResult } from 'lit';
import { html, nothing } from 'lit';
import type { Message } from '../../locales/words.js';
import { dismissNotices, resize, switchMode } from '../../store/actions.js';
import { readSize } from '../../store/numbers.js';
import { missedStep } from '../../store/playhead.js';
import { hasPanel } from '../../store/state.js';
import { button } from '../controls/buttons.js';
import { afterRender } from '../controls/directives.js';
import { iconButton } from '../controls/icons.js';
import type { Optional, View } from '../view.js';

export function noticesOf({ state, model, mode }: View): Message[] {
  const missed = missedStep(state);
  return [
    ...state.problems.map((problem) => problem.message),
    missed === undefined ? undefined : mode.explainMiss?.(model, missed),
    state.draft?.refusal,
  ].filter((message) => message !== undefined);
}

export function notice(view: View, notices: Message[]): TemplateResult {
  const paragraphs = notices.map((message) => html`<p>${view.say(...message)}</p>`);
  // The number box that was refused may be far below the notice.
  const { refusal } = view.state.draft ?? {};
  const reveal = (notice: Element) => refusal && notice.scrollIntoView({ block: 'nearest' });
  return html`<div class="notice" ${afterRender([refusal], reveal)}>
    <div role="alert">${paragraphs}${largerMode(view)}</div>
    ${iconButton('close', view.say('dismiss'), () => view.dispatch(dismissNotices))}
  </div>`;
}

/** Returns a link to a mode that supports the board size that the current mode has rejected. */
function largerMode(view: View): Optional {
  const { state, modes, say } = view;
  const typed = state.draft?.field === 'size-label' && state.draft.refusal && state.draft.text;
  const text = typed || state.problems.find(({ attribute }) => attribute === 'n')?.text;
  for (const [name, { title, maxSize = 0 }] of Object.entries(modes)) {
    const n = readSize(view.words.plainNumber(text ?? ''), maxSize);
    const go = (n: number) => () => view.act(switchMode(name), resize(n));
    if (n && hasPanel(state, 'modes'))
      return html`<p>${button(say('size-elsewhere', { n, mode: title }), go(n), true, 'link')}</p>`;
  }
  return nothing;
}
