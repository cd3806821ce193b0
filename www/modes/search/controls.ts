// What is under the board, and the row of jumps beside it.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { setSwitch } from '../../core/actions.js';
import { isEmptyBoard } from '../../core/puzzle.js';
import { hasPanel } from '../../core/state.js';
import { STEP_NUMBER } from '../../core/values.js';
import { ALGORITHMS, MAX_CHECKPOINTED } from '../../engine/generated/constants.js';
import type { Algorithm } from '../../engine/types.js';
import { type Message, message } from '../../locales/words.js';
import { button, toggle } from '../../ui/buttons.js';
import { around, SLOT, stressed } from '../../ui/rich-text.js';
import { stepBox, transportBar } from '../../ui/transport.js';
import type { Optional, View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import { sentence } from './sentence.js';
import { chooseAlgorithm, edit, type Goal } from './state.js';

const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1e3, 5e3, 2e4, 2e5, 2e6];
/** The width of the slider's marks, in their own units. */
const MARKS_WIDTH = 600;

const numbered = (box: string | number, total: number | undefined): Message =>
  total ? message('search-caption-of', { box, total }) : message('search-caption', { box });

export const position = ({ model: { transport }, say }: View<SearchModel>): string =>
  say(...numbered(transport.step, transport.end));

function note({ model: { slice, transport }, say }: View<SearchModel>): string {
  const { first, last, end } = transport;
  const hasClues = !isEmptyBoard(slice.puzzle);
  if (slice.range)
    return say(hasClues ? 'search-loops-without-clues' : 'search-loops', { first, last });
  if (hasClues) return say('search-without-clues');
  return end === undefined && slice.puzzle.n > MAX_CHECKPOINTED ? say('search-endless') : '';
}

export function controls(view: View<SearchModel>): TemplateResult {
  const { state, model, say } = view;
  const { transport, snapshot, slice, solutionSteps } = model;
  const showAll = () => view.act(edit({ range: undefined }));
  const marks = guard([solutionSteps, transport.first, transport.last], () => solutionMarks(model));
  return html`<p class="sentence ${snapshot.event}-step"><span>${stressed(say(...sentence(model)))}</span></p>
    <div class="caption">
      <p class="position">${around(say(...numbered(SLOT, transport.end)), stepBox(view, transport, 'search', STEP_NUMBER))}</p>
      <p class="note">${note(view)}
        ${slice.range && hasPanel(state, 'tools') ? button(say('search-show-all'), showAll, true, 'link') : nothing}</p>
    </div>
    ${transportBar(view, {
      transport,
      unit: 'search',
      speeds: SPEEDS,
      position: position(view),
      aroundSlider: (slider) => html`<div class="scrubber">${marks}${slider}</div>`,
    })}`;
}

function solutionMarks({ solutionSteps, transport: { first, last } }: SearchModel): Optional {
  const within = solutionSteps?.filter((step) => step >= first && step <= last);
  const places = new Set(within?.map((step) => (MARKS_WIDTH * (step - first)) / (last - first)));
  if (places.size === 0) return nothing;
  return html`<svg viewBox="0 0 ${MARKS_WIDTH} 1" preserveAspectRatio="none" aria-hidden="true"><path
    d=${[...places].map((x) => `M${x} 0v1`).join('')}/></svg>`;
}

export function tools(view: View<SearchModel>): TemplateResult {
  const { state, model } = view;
  const compare = async (isOn: boolean) => {
    view.dispatch(setSwitch('compare', isOn));
    await view.host.updateComplete;
    // On a phone it opens below the screen's edge.
    view.host.renderRoot.querySelector('.chart')?.scrollIntoView({ block: 'nearest' });
  };
  const canCompare = hasPanel(state, 'compare') && model.stepPanels.length > 0;
  return html`<div class="tools">
    ${hasPanel(state, 'tools') ? jumps(view) : nothing}
    ${canCompare ? toggle(view.say('compare'), model.races !== undefined, compare) : nothing}
  </div>`;
}

function jumps(view: View<SearchModel>): TemplateResult {
  const { say } = view;
  const { transport, slice, snapshot, reasons, solutionSteps } = view.model;
  const choose = ({ target }: Event) =>
    view.act(chooseAlgorithm((target as HTMLSelectElement).value as Algorithm));
  const option = (name: Algorithm) =>
    html`<option value=${name} .selected=${live(name === slice.algorithm)}>${say(`algorithm-${name}`)}</option>`;
  const jump = (name: string, goal: Goal | undefined) =>
    button(
      name,
      () => goal && view.act(transport.goToGoal(goal)),
      goal !== undefined && transport.canStep(1),
    );
  const mayFindMore =
    !solutionSteps || (solutionSteps[snapshot.solutions] ?? Infinity) <= transport.last;
  return html`<select aria-label=${say('algorithm-label')} @change=${choose}>${ALGORITHMS.map(option)}</select>
    ${jump(say('search-next-backtrack'), 'nextBacktrack')}
    ${jump(say('search-next-solution'), mayFindMore ? 'nextSolution' : undefined)}
    ${jump(say('search-skip-subtree'), reasons.endOfSubtree && { key: reasons.endOfSubtree })}`;
}
