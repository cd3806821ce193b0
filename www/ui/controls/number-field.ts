import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { mustBe, type Syntax } from '../../attributes/values.js';
import type { Message } from '../../locales/words.js';
import { set } from '../../store/actions.js';
import type { Action } from '../../store/mode.js';
import { clamp } from '../../store/numbers.js';
import type { View } from '../view.js';

export interface NumberField {
  name: Message;
  syntax: Syntax<number>;
  value: number | undefined;
  accept(value: number): Action;
  /** The placeholder and action for an empty field, if an empty field is valid. */
  blank?: { placeholder: Message; action: Action };
  /** Returns the reason that a well-formed number cannot be used, if there is one. */
  refuse?(value: number): Message | undefined;
  /** Whether playback changes the value. If so, a click in the field pauses playback. */
  isPlayed?: boolean;
  /** Whether the value can be fractional. If so, it is shown unformatted, with all its digits. */
  isFraction?: boolean;
}

/** A number input. The typed text is kept unchanged until it has been accepted. */
export function numberField(view: View, spec: NumberField): TemplateResult {
  const { name, syntax, value, accept, refuse, blank, isPlayed, isFraction } = spec;
  const [field] = name;
  const draft = () => (view.state.draft?.field === field ? view.state.draft : undefined);
  const textOf = (event: Event) => (event.target as HTMLInputElement).value;
  const read = (text: string) => syntax.read(isFraction ? text : view.words.plainNumber(text));

  const commit = (text = draft()?.text) => {
    if (text === undefined) return;
    if (blank && !text.trim()) return view.act(blank.action);
    const number = read(text);
    const refusal = number === undefined ? mustBe(name, syntax, text) : refuse?.(number);
    view.act(refusal ? set({ draft: { field, text, refusal } }) : accept(number as number));
  };
  const onKey = (event: KeyboardEvent) => {
    const nudge = { ArrowUp: 1, ArrowDown: -1 }[event.key] ?? 0;
    const nudged = `${(read(textOf(event)) ?? Number.NaN) + nudge}`;
    if (event.key === 'Enter') commit();
    else if (event.key === 'Escape') view.dispatch(set({ draft: undefined }));
    else if (nudge && syntax.read(nudged) !== undefined) {
      event.preventDefault();
      commit(nudged);
    }
  };
  const pause = set(isPlayed ? { playback: 'paused' } : {});
  const onInput = (event: Event) =>
    view.dispatch(pause, set({ draft: { field, text: textOf(event) } }));

  const written = (value: number) => (isFraction ? `${value}` : view.words.number(value));
  const shown = draft()?.text ?? (value === undefined ? '' : written(value));
  // Not type="number": that would refuse "1,000" and hide bad text from the message.
  return html`<input class="number" inputmode=${isFraction ? 'decimal' : 'numeric'}
    enterkeyhint="go" autocomplete="off"
    aria-label=${view.say(...name)} aria-invalid=${draft()?.refusal !== undefined}
    placeholder=${blank ? view.say(...blank.placeholder) : nothing}
    size=${clamp(shown.length, 2, 21)} .value=${live(shown)}
    @pointerdown=${() => view.dispatch(pause)} @focus=${selectAll} @input=${onInput} @keydown=${onKey}
    @change=${() => commit()}>`;
}

const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
