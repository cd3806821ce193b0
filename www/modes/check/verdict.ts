import { html, nothing, type TemplateResult } from 'lit';
import { handOver } from '../../core/actions.js';
import { hasPanel } from '../../core/state.js';
import type { Answer } from '../../engine/answer.js';
import { button } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import { stressed } from '../../ui/rich-text.js';
import type { View } from '../../ui/view.js';
import type { CheckModel } from './model.js';
import { faultList, headline } from './sentences.js';
import { GROUPS, type Group, showGroup } from './state.js';

export function headlineLead({ model, say }: View<CheckModel>): TemplateResult {
  if (!model.answer) return html`<p class="task">${say('check-task')}</p>`;
  const { words, isGood } = headline(model, model.answer);
  return html`<p class="headline ${isGood === false ? 'bad' : ''}">${isGood === undefined ? nothing : icon(isGood ? 'tick' : 'close')}${say(...words)}</p>`;
}

export function verdictCard(view: View<CheckModel>): TemplateResult {
  const { model, say } = view;
  const { fault, bug, sizes, names, counting } = model;
  const answer = model.answer as Answer;
  const { boards } = answer.summary;
  const tile = (group: Group) => {
    const size = sizes[group];
    return html`<button type="button" class="toggle ${size ? group : 'none'}" aria-pressed=${group === model.group} aria-disabled=${!size}
      @click=${() => size && view.act(showGroup(group))}>${stressed(say('check-group', { group, count: size ?? '?' }))}</button>`;
  };
  const faults = fault && boards === 1 ? faultList(fault, names) : [];
  const actions = [
    ...(counting?.isIdle ? [button(say('check-count'), () => view.act(counting.start))] : []),
    ...(hasPanel(view.state, 'modes') ? openers(view, answer) : []),
  ];
  return html`<section class="judged" aria-label=${say('check-verdict')}>
    ${view.state.room?.isBeside ? headlineLead(view) : nothing}
    ${(boards !== 1 && !answer.isPuzzle) || bug ? html`<div class="groups" role="group" aria-label=${say('check-groups')}>${GROUPS.map(tile)}</div>` : nothing}
    ${faults.length > 0 ? html`<ul>${faults.map((line) => html`<li>${say(...line)}</li>`)}</ul>` : nothing}
    ${bug && !view.state.isLocked ? html`<p class="callout">${say(`bug-${bug}`)}</p>` : nothing}
    ${actions.length > 0 ? html`<div class="row others">${actions}</div>` : nothing}
  </section>`;
}

/** A button for each mode that has a use for the board on show. */
function openers(view: View<CheckModel>, { puzzle }: Answer): TemplateResult[] {
  const { queens, index, transport } = view.model;
  if (transport.seek && !transport.current) return [];
  return Object.entries(view.modes).flatMap(([name, { title }]) => {
    const open = handOver(view.state, view.modes, name, { puzzle, queens, index });
    return open ? button(view.say('check-open-in', { mode: title }), () => view.act(open)) : [];
  });
}
