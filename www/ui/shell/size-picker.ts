import { html, nothing } from 'lit';
import { sizeUpTo } from '../../attributes/values.js';
import { message } from '../../locales/words.js';
import { maxSizeIn, resize } from '../../store/actions.js';
import { hasPanel, sliceOf } from '../../store/state.js';
import { iconButton } from '../controls/icons.js';
import { numberField } from '../controls/number-field.js';
import type { Optional, View } from '../view.js';

export function sizePicker(view: View): Optional {
  const { say, state, mode } = view;
  if (!hasPanel(state, 'size') || mode.resize === null) return nothing;
  const { n } = sliceOf(state).puzzle;
  const max = maxSizeIn(view.modes, state.mode);
  const accept = mode.resize ?? resize;
  const field = { name: message('size-label'), syntax: sizeUpTo(max), value: n, accept };
  return html`<div class="size">
    ${iconButton('minus', say('size-smaller'), () => view.act(accept(n - 1)), n > 1)}
    ${numberField(view, field)}
    <span aria-hidden="true">${say('size-unit', { n })}</span>
    ${iconButton('plus', say('size-larger'), () => view.act(accept(n + 1)), n < max)}
  </div>`;
}
