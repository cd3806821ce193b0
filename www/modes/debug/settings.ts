// Editable assumptions behind a verdict: the problem, the entry point and the input.

import { html, nothing, type TemplateResult } from 'lit';
import { namedProblem } from '../../engine/problems.js';
import type { ProblemId } from '../../engine/types.js';
import { menu } from '../../ui/controls/buttons.js';
import { inputBox, problemMenu, suggestion } from '../../ui/controls/problem.js';
import type { Optional, View } from '../../ui/view.js';
import type { DebugModel } from './model.js';
import { runProgram } from './running.js';
import { type DebugSlice, edit } from './spec.js';

/** Applies the settings, and reruns the program if a verdict is already shown. */
function change(view: View<DebugModel>, settings: Partial<DebugSlice>): void {
  view.act(edit(settings), ...(view.model.verdict ? [runProgram(view.state.isLocked)] : []));
}

const chooser = (view: View<DebugModel>) => (problem: ProblemId | undefined) =>
  change(view, { problem, entry: undefined });

export const suggestedProblem = (view: View<DebugModel>): Optional =>
  view.model.slice.problem
    ? nothing
    : suggestion(view, namedProblem(view.model.verdict?.suggestion), chooser(view));

export function settings(view: View<DebugModel>): TemplateResult {
  const { say } = view;
  const { slice, verdict, language } = view.model;
  const assumed = slice.problem ? undefined : namedProblem(verdict?.problem);
  const automatic = assumed
    ? say('debug-assumed', { title: assumed.title })
    : say('debug-automatic');
  const setInput = (input: string) => view.act(edit({ input }));
  const programSettings =
    language === 'log'
      ? nothing
      : [entryMenu(view), inputBox(view, slice.input, say('debug-optional'), setInput)];
  return html`<div class="row settings">
    <span class="field"><span aria-hidden="true">${say('problem-label')}</span>
      ${problemMenu(view, slice.problem, chooser(view), automatic)}</span>
    ${programSettings}
  </div>`;
}

function entryMenu(view: View<DebugModel>): Optional {
  const { say } = view;
  const { verdict } = view.model;
  if (!verdict) return nothing;
  const nameOf = (entry: string) => (entry ? `${entry}(n)` : say('debug-whole-script'));
  const choose = (entry: string) => change(view, { entry });
  return html`<span class="field"><span aria-hidden="true">${say('debug-entry')}</span>
    ${menu(say('debug-entry'), verdict.entries, nameOf, verdict.entry, choose)}</span>`;
}

export const settingsCard = (view: View<DebugModel>): TemplateResult =>
  html`<section class="settings-card" aria-label=${view.say('problem-label')}>${settings(view)}</section>`;
