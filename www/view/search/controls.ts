// What moves the cursor, beside the transport bar that all modes share.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ALGORITHMS, type Goal } from '../../engine/lesson.js';
import type { Algorithm } from '../../engine/types.js';
import type { SearchMode } from '../../modes/search.js';
import { button, toggle } from '../buttons.js';
import type { Optional } from '../screen.js';
import { ofTotal } from '../text.js';
import type { SearchScreen } from './screen.js';
import { sentence } from './sentence.js';
import * as text from './text.js';

/** More marks than this would not be told apart. */
const MARK_PLACES = 600;

export function caption({ mode, viewer, numberField }: SearchScreen): TemplateResult {
  const [lead, rest] = sentence(mode, viewer.options.labels);
  const showAll = () => viewer.choose({ range: '' });
  const hasTools = viewer.options.panels.includes('tools');
  return html`<p class="sentence ${mode.snapshot.event}-step"><span><strong>${lead}</strong>${rest}</span></p>
    <div class="caption">
      <p class="position">${text.label.step} ${numberField.render(mode.number)}
        ${mode.length ? html`<span>${ofTotal(mode.length)}</span>` : nothing}</p>
      <p class="note">${text.note(mode)}
        ${mode.range && hasTools ? button(text.label.showAll, showAll, true, 'link') : nothing}</p>
    </div>`;
}

export function solutionMarks({
  solutionSteps = new Uint32Array(),
  first,
  last,
}: SearchMode): Optional {
  const within = solutionSteps.filter((step) => step >= first && step <= last);
  const places = new Set(within.map((step) => (MARK_PLACES * (step - first)) / (last - first)));
  if (places.size === 0) return nothing;
  return html`<svg viewBox="0 0 ${MARK_PLACES} 1" preserveAspectRatio="none" aria-hidden="true"><path
    d=${[...places].map((x) => `M${x} 0v1`).join('')}/></svg>`;
}

export function tools(
  screen: SearchScreen,
  withJumps: boolean,
  withCompare: boolean,
): TemplateResult {
  const { viewer } = screen;
  const compare = toggle(text.label.compare, viewer.settings.isComparing, (isComparing) =>
    viewer.set({ isComparing }),
  );
  return html`<div class="tools">${withJumps ? jumps(screen) : nothing}${withCompare ? compare : nothing}</div>`;
}

function jumps({ mode, viewer }: SearchScreen): TemplateResult {
  const choose = (event: Event) =>
    viewer.choose({ algorithm: (event.target as HTMLSelectElement).value as Algorithm });
  const option = (name: Algorithm) =>
    html`<option value=${name} .selected=${live(name === mode.place.algorithm)}>${text.algorithmNames[name]}</option>`;
  const jump = (name: string, goal: Goal | undefined, isAhead = mode.canStep(1)) =>
    button(name, () => viewer.act(() => mode.jump(goal as Goal)), goal !== undefined && isAhead);
  return html`<select aria-label=${text.label.algorithm} @change=${choose}>${ALGORITHMS.map(option)}</select>
    ${jump(text.label.nextBacktrack, 'backtrack')}
    ${jump(text.label.nextSolution, 'solution', mode.hasSolutionAhead)}
    ${jump(text.label.skipSubtree, mode.reasons.endOfSubtree)}`;
}
