// The choice of algorithm, the jumps and the switches.

import { html, nothing, type TemplateResult } from 'lit';
import { traitsOf } from '../../engine/algorithms.js';
import { ALGORITHMS } from '../../engine/generated/constants.js';
import { sequence, set, setSwitch } from '../../store/actions.js';
import type { Action } from '../../store/mode.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { hasPanel } from '../../store/state.js';
import { button, menu, tickBox, toggle } from '../../ui/controls/buttons.js';
import { printPaper } from '../../ui/controls/printing.js';
import type { Optional, View } from '../../ui/view.js';
import { chooseAlgorithm, setByColumns, setFirst, setGiven } from './actions.js';
import type { SearchModel } from './model.js';
import type { Goal } from './spec.js';

export function toolbar(view: View<SearchModel>): TemplateResult {
  const { state, model } = view;
  const compare = (isOn: boolean) => view.dispatch(setSwitch('compare', isOn));
  const hasTools = hasPanel(state, 'tools');
  const canCompare = hasPanel(state, 'compare') && model.stepPanels.length > 0 && !model.prediction;
  return html`<div class="toolbar"><div class="tools">
    ${hasTools ? buttons(view) : nothing}
    ${canCompare ? toggle(view.say('compare'), model.races !== undefined, compare) : nothing}
  </div>${hasTools ? switches(view) : nothing}</div>`;
}

/** Returns whether the exercise is locked, in which case its settings cannot be changed. */
const isFixed = ({ state, model }: View<SearchModel>): boolean =>
  state.isLocked && model.prediction !== undefined;

function buttons(view: View<SearchModel>): TemplateResult {
  const { say, model } = view;
  const algorithms = menu(
    say('algorithm-label'),
    ALGORITHMS,
    (name) => say(`algorithm-${name}`),
    model.slice.algorithm,
    (name) => view.act(chooseAlgorithm(name)),
    (name) => say(`saving-${traitsOf(name).saving}`),
  );
  const worksheet = () => printPaper(view, 'sheet');
  const actions = model.prediction
    ? button(say('worksheet-print'), worksheet, model.prediction.canAnswer)
    : jumps(view);
  return html`${isFixed(view) ? nothing : algorithms}
    ${actions}`;
}

function jumps(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { transport, snapshot, reasons, solutionSteps, point } = view.model;
  const isUnwinding = point.stopsAtFirst && snapshot.solutions > 0;
  const jump = (name: string, goal: Goal | undefined) =>
    button(
      name,
      () => goal && view.act(transport.goToGoal(goal)),
      goal !== undefined && transport.canStep(1) && !isUnwinding,
    );
  const mayFindMore =
    !solutionSteps || (solutionSteps[snapshot.solutions] ?? Infinity) <= transport.last;
  return html`${jump(say('search-next-backtrack'), 'nextBacktrack')}
    ${jump(say('search-next-solution'), mayFindMore ? 'nextSolution' : undefined)}
    ${jump(say('search-skip-subtree'), reasons.endOfSubtree && { key: reasons.endOfSubtree })}`;
}

function switches(view: View<SearchModel>): Optional {
  if (isFixed(view)) return nothing;
  const { say, state } = view;
  const { slice, prediction, transport, point } = view.model;
  const tick = (name: string, isOn: boolean, change: (isOn: boolean) => Action) =>
    tickBox(name, isOn, (wanted) => view.dispatch(change(wanted)));
  const word = (
    name: 'lines' | 'first' | 'given' | 'predict' | 'by-columns',
    change = (isOn: boolean) => setSwitch(name, isOn),
  ) => tick(say(`switch-${name}`), slice.show.includes(name), change);
  const predict = (isOn: boolean) =>
    sequence(setSwitch('predict', isOn), setSwitch('compare', false));
  const { solutions = 0, returned = 0 } = point.cursor?.stats ?? {};
  const stopAtFirst = (isOn: boolean) =>
    setFirst(isOn, solutions > 0 ? transport.step - returned : undefined);
  const isNumbered = !view.model.base && (state.labels === 'index' || state.labels === 'one');
  const countFromOne = (isOn: boolean) => set({ labels: isOn ? 'one' : 'index' });
  return html`<div class="switches">
    ${word('predict', predict)}
    ${prediction ? nothing : [word('lines'), word('first', stopAtFirst)]}
    ${word('by-columns', setByColumns)}
    ${isEmptyBoard(slice.puzzle) ? nothing : word('given', setGiven)}
    ${isNumbered ? tick(say('switch-one'), state.labels === 'one', countFromOne) : nothing}
  </div>`;
}
