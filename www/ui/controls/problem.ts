// Controls for choosing the problem that work is judged against, and the view of a failed test.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { namedProblem, PROBLEM_IDS, type Problem } from '../../engine/problems.js';
import type { ProblemId } from '../../engine/types.js';
import type { Comparison } from '../../engine/wasm/types.js';
import type { Optional, View } from '../view.js';
import { button, menu } from './buttons.js';

/** In characters. */
const MAX_INPUT = 10_000;
const MAX_INPUT_ROWS = 8;

type Choose = (id: ProblemId | undefined) => void;

/** @param automatic the label of the option that selects no problem, if that option is offered */
export function problemMenu(
  { say }: View,
  chosen: ProblemId | undefined,
  choose: Choose,
  automatic?: string,
): TemplateResult {
  const nameOf = (id: ProblemId | '') =>
    id ? (namedProblem(id)?.title ?? say('problem-want', { want: id })) : `${automatic}`;
  const choices = automatic ? (['', ...PROBLEM_IDS] as const) : PROBLEM_IDS;
  return menu(say('problem-label'), choices, nameOf, chosen ?? '', (id) => choose(id || undefined));
}

export function inputBox(
  { say }: View,
  input: string,
  placeholder: string,
  change: (input: string) => void,
): TemplateResult {
  const rows = Math.min((input || placeholder).split('\n').length, MAX_INPUT_ROWS);
  const onInput = ({ target }: Event) => change((target as HTMLTextAreaElement).value);
  return html`<label class="problem-input">${say('problem-input')}<textarea
    rows=${rows} maxlength=${MAX_INPUT} placeholder=${placeholder}
    spellcheck="false" autocapitalize="off" autocorrect="off"
    .value=${live(input)} @input=${onInput}></textarea></label>`;
}

export function suggestion({ say }: View, problem: Problem | undefined, choose: Choose): Optional {
  if (!problem) return nothing;
  const { id, title } = problem;
  return html`<p class="suggestion">${say('problem-suggested', { title })}
    ${button(say('problem-judge-as', { title }), () => choose(id), true, 'link')}</p>`;
}

export function failedTest({ say }: View, comparison: Comparison): TemplateResult {
  const part = (name: 'input' | 'expected' | 'actual') =>
    html`<div>
      <dt>${say(`problem-${name}`)}</dt>
      <dd><pre tabindex="0" translate="no">${comparison[name] || say('problem-nothing')}</pre></dd>
    </div>`;
  return html`<dl class="failed-test">
    ${comparison.input ? part('input') : nothing}${part('expected')}${part('actual')}
  </dl>`;
}
