// The verdict: in full beside the board, or split into a headline and a card on a phone.

import { html, nothing, type TemplateResult } from 'lit';
import type { ProgramFault, Verdict } from '../../debugger/api.js';
import { message } from '../../locales/words.js';
import { hasPanel } from '../../store/state.js';
import { button } from '../../ui/controls/buttons.js';
import { afterRender } from '../../ui/controls/directives.js';
import { outcomeIcon } from '../../ui/controls/icons.js';
import { failedTest } from '../../ui/controls/problem.js';
import { stressed } from '../../ui/controls/rich-text.js';
import type { Optional, View } from '../../ui/view.js';
import { goTo, showExample } from './actions.js';
import { type DebugModel, verdictWording } from './model.js';
import { settings, suggestedProblem } from './settings.js';
import { edit } from './spec.js';

export function verdictLead(view: View<DebugModel>): TemplateResult {
  const { model, words, state } = view;
  const { verdict, isStale } = model;
  const isWhole = state.panelSpace?.isBeside;
  if (!verdict) return invitation(view);
  const { headline } = verdictWording(model, verdict);
  const tone = isStale ? 'stale' : verdict.outcome === 'incorrect' ? 'wrong' : '';
  const text = stressed(words.sentences(isWhole ? headline : headline.slice(-1)));
  const faultLink = isWhole ? nothing : toFault(view, 'link');
  // On a phone, the Run button may be far below. A script's `run()` must not scroll its page.
  const isUsersRun = view.isPage || view.host.matches?.(':focus-within');
  const reveal = (lead: Element) => isUsersRun && lead.scrollIntoView({ block: 'nearest' });
  return html`<div class="diagnosis ${tone} ${isWhole ? 'whole' : ''}"
    ${afterRender([model.slice.result], reveal)}>
    <p class="headline">${outcomeIcon(verdict.outcome)}<span>${text} ${faultLink}</span></p>
    ${isWhole ? detail(view, verdict) : nothing}
  </div>`;
}

export function verdictCard(view: View<DebugModel>): TemplateResult {
  const { verdict } = view.model;
  return html`<section class="verdict-card" tabindex="0"
    aria-label=${view.say('debug-verdict')}>${verdict && detail(view, verdict)}${settings(view)}</section>`;
}

function invitation(view: View<DebugModel>): TemplateResult {
  const { addOn, language, slice } = view.model;
  const needsServer = !/script|log/.test(language) && globalThis.location?.protocol === 'file:';
  const starters = addOn?.starters[needsServer ? 'javascript' : language];
  const example = slice.program ? undefined : starters?.first;
  const offer =
    example && button(view.say('debug-try'), () => view.act(showExample(example)), true, 'link');
  const request =
    hasPanel(view.state, 'modes') && language !== 'log'
      ? view.say('debug-invitation-any')
      : view.say('debug-invitation', { language });
  const prompt = slice.program.trim() ? view.say('debug-ready') : request;
  return html`<p class="task">${prompt} ${offer}</p>`;
}

function detail(view: View<DebugModel>, verdict: Verdict): TemplateResult {
  const { model, words, state } = view;
  const { headline, detail, speed = [] } = verdictWording(model, verdict);
  const sentences = [
    ...(state.panelSpace?.isBeside ? [] : headline.slice(0, -1)),
    ...detail,
    ...(model.isStale ? [message('debug-stale')] : []),
  ];
  return html`<p class="reason">${stressed(words.sentences(sentences))}
    ${jump(view, view.say('debug-go-to-effect'), verdict.fault?.effect, 'link')}</p>
    ${speed.length > 0 ? html`<p class="reason">${stressed(words.sentences(speed))}</p>` : nothing}
    ${suggestedProblem(view)}
    ${verdict.comparison ? failedTest(view, verdict.comparison) : nothing}`;
}

export const toFault = (view: View<DebugModel>, style: string): Optional =>
  jump(view, view.say('debug-go-to-fault'), view.model.verdict?.fault, style);

/** If the board already shows the bug, there is nothing left to do but to show its line. */
async function goToFault(
  view: View<DebugModel>,
  { n, fault: cause }: Verdict,
  fault: ProgramFault,
): Promise<void> {
  const isThere = fault === cause && view.model.replay?.fault;
  view.act(goTo(n, fault.step), edit(fault.line ? { card: 'code' } : {}));
  if (!isThere) return;
  await new Promise(requestAnimationFrame);
  view.host.renderRoot.querySelector('.flowing .cm-blamed')?.scrollIntoView({ block: 'center' });
}

/** A button that goes to a fault's size and step. */
function jump(
  view: View<DebugModel>,
  name: string,
  fault: ProgramFault | undefined,
  style: string,
): Optional {
  const { verdict } = view.model;
  return verdict && fault
    ? button(name, () => goToFault(view, verdict, fault), true, style)
    : nothing;
}
