// The choice of algorithm, and the jumps.

import { html, nothing, type TemplateResult } from 'lit';
import { setSwitch } from '../../core/actions.js';
import { hasPanel } from '../../core/state.js';
import { ALGORITHMS } from '../../engine/generated/constants.js';
import { button, menu, toggle } from '../../ui/buttons.js';
import type { View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import { chooseAlgorithm, type Goal } from './state.js';

export function toolbar(view: View<SearchModel>): TemplateResult {
  const { state, model } = view;
  const compare = (isOn: boolean) => view.dispatch(setSwitch('compare', isOn));
  const canCompare = hasPanel(state, 'compare') && model.stepPanels.length > 0;
  return html`<div class="tools">
    ${hasPanel(state, 'tools') ? jumps(view) : nothing}
    ${canCompare ? toggle(view.say('compare'), model.races !== undefined, compare) : nothing}
  </div>`;
}

export const toolsCard = (view: View<SearchModel>): TemplateResult =>
  html`<section aria-label=${view.say('search-tools')}><div class="tools">${jumps(view)}</div></section>`;

function jumps(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { transport, slice, snapshot, reasons, solutionSteps } = view.model;
  const algorithms = menu(
    say('algorithm-label'),
    ALGORITHMS,
    (name) => say(`algorithm-${name}`),
    slice.algorithm,
    (name) => view.act(chooseAlgorithm(name)),
  );
  const jump = (name: string, goal: Goal | undefined) =>
    button(
      name,
      () => goal && view.act(transport.goToGoal(goal)),
      goal !== undefined && transport.canStep(1),
    );
  const mayFindMore =
    !solutionSteps || (solutionSteps[snapshot.solutions] ?? Infinity) <= transport.last;
  return html`${algorithms}
    ${jump(say('search-next-backtrack'), 'nextBacktrack')}
    ${jump(say('search-next-solution'), mayFindMore ? 'nextSolution' : undefined)}
    ${jump(say('search-skip-subtree'), reasons.endOfSubtree && { key: reasons.endOfSubtree })}`;
}
