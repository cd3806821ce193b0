import { html, nothing, type TemplateResult } from 'lit';
import { describeFault, lineOf } from '../../engine/reader/reasons.js';
import { handOver } from '../../store/actions.js';
import { hasPanel } from '../../store/state.js';
import { button } from '../../ui/controls/buttons.js';
import { outcomeIcon } from '../../ui/controls/icons.js';
import { failedTest } from '../../ui/controls/problem.js';
import { stressed } from '../../ui/controls/rich-text.js';
import type { View } from '../../ui/view.js';
import { showGroup, showSize } from './actions.js';
import type { Judged } from './judging.js';
import type { CheckModel } from './model.js';
import { lineLink } from './reveal.js';
import { headline } from './sentences.js';
import { GROUPS, type Group } from './spec.js';
import { suggestedTask } from './task.js';

/** The last line that is listed counts the remaining pairs. */
const MAX_LISTED_PAIRS = 6;

export function headlineLead({ model, say }: View<CheckModel>): TemplateResult {
  if (!model.judged) return html`<p class="task">${say('check-question')}</p>`;
  const { words, outcome } = headline(model, model.judged);
  return html`<p class="headline">${outcomeIcon(outcome)}${say(...words)}</p>`;
}

export function verdictCard(view: View<CheckModel>): TemplateResult {
  const { model, say, words, state } = view;
  const { fault, bug, names, verdicts } = model;
  const judged = model.judged as Judged;
  const { answer, counting, outcome, ruling } = judged;
  const { boards, comparison, description } = answer.summary;
  const line = lineOf(answer, ruling);
  const faults = fault && boards === 1 ? describeFault(fault, names, MAX_LISTED_PAIRS) : [];
  const { reason = [] } = headline(model, judged);
  const { want } = answer.summary.task;
  const hasGroups =
    want !== 'count' &&
    description.form !== 'nothing' &&
    !answer.isPuzzle &&
    (boards !== 1 || bug || want === 'all');
  const actions = [
    ...(counting?.isIdle ? [button(say('check-count'), () => view.act(counting.start))] : []),
    ...(hasPanel(state, 'modes') ? openers(view) : []),
  ];
  const reasonLink = () => (line ? lineLink(view, line) : nothing);
  const explanation =
    reason.length > 0 && faults.length === 0
      ? html`<p class="reason">${words.sentences(reason)} ${reasonLink()}</p>`
      : nothing;
  return html`<section class="judged" aria-label=${say('check-verdict')} tabindex="0">
    ${verdicts.length > 1 ? sizes(view) : state.panelSpace?.isBeside ? headlineLead(view) : nothing}
    ${explanation}
    ${suggestedTask(view)}
    ${comparison && outcome !== 'correct' ? failedTest(view, comparison) : nothing}
    ${hasGroups ? groups(view) : nothing}
    ${faults.length > 0 ? html`<ul>${faults.map((line) => html`<li>${say(...line)}</li>`)}</ul>` : nothing}
    ${bug && !state.isLocked ? html`<p class="callout">${say(`bug-${bug}`)}</p>` : nothing}
    ${actions.length > 0 ? html`<div class="row others">${actions}</div>` : nothing}
  </section>`;
}

function sizes(view: View<CheckModel>): TemplateResult {
  const { model, say } = view;
  const size = (judged: Judged) => {
    const { n } = judged.answer.summary;
    const { words, outcome } = headline(model, judged);
    return html`<button type="button" class="toggle" aria-pressed=${judged === model.judged}
      @click=${() => view.act(showSize(n))}>
      <b>${say('board-size', { n })}</b>${outcomeIcon(outcome)}${say(...words)}</button>`;
  };
  return html`<div class="sizes" role="group"
    aria-label=${say('check-sizes')}>${model.verdicts.map(size)}</div>`;
}

function groups(view: View<CheckModel>): TemplateResult {
  const { model, say } = view;
  const tile = (group: Group) => {
    const size = model.sizes[group];
    const label = stressed(say('check-group', { group, count: size ?? '?' }));
    return html`<button type="button" class="toggle ${size ? group : 'none'}"
      aria-pressed=${group === model.group} aria-disabled=${!size}
      @click=${() => size && view.act(showGroup(group))}>${label}</button>`;
  };
  const shown = GROUPS.filter((group) => group !== 'missing' || model.slice.task.want !== 'one');
  return html`<div class="groups" role="group" aria-label=${say('check-groups')}>${shown.map(tile)}</div>`;
}

/** Returns a button for each mode that can open the current board. */
function openers(view: View<CheckModel>): TemplateResult[] {
  const { queens, index, transport, answer } = view.model;
  const puzzle = answer?.puzzle;
  if (!puzzle || (transport.seek && !transport.current)) return [];
  return Object.entries(view.modes).flatMap(([name, { title }]) => {
    const open = handOver(view.state, view.modes, name, { puzzle, queens, index });
    return open ? button(view.say('check-open-in', { mode: title }), () => view.act(open)) : [];
  });
}
