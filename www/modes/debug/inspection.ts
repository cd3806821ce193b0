// The cards that show a run at the current step: its calls, variables, output and tree.

import { html, nothing, type TemplateResult } from 'lit';
import type { Branch, ProgramFault, Report, ShownVariable } from '../../debugger/api.js';
import { message } from '../../locales/words.js';
import { menu } from '../../ui/controls/buttons.js';
import { afterRender } from '../../ui/controls/directives.js';
import { around, SLOT } from '../../ui/controls/rich-text.js';
import type { Tree } from '../../ui/controls/tree-source.js';
import type { View } from '../../ui/view.js';
import type { DebugModel, Replay } from './model.js';
import { chooseBoard } from './running.js';

const scrollToEnd = (box: HTMLElement): void => box.scrollTo(0, box.scrollHeight);

/** Scrolls to the blamed or changed variable. `scrollIntoView` would scroll the host page too. */
function revealChange(list: HTMLElement): void {
  const changed =
    list.querySelector<HTMLElement>('.blamed') ?? list.querySelector<HTMLElement>('.changed');
  if (!changed) return;
  const least = changed.offsetTop + changed.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(changed.offsetTop, Math.max(list.scrollTop, least));
}

export function callsCard({ say }: View, { snapshot: { calls, depth } }: Replay): TemplateResult {
  const frame = ({ text, number }: (typeof calls)[number], at: number) =>
    html`<li aria-current=${at === calls.length - 1}>${text} <span>${number}</span></li>`;
  const list = () =>
    html`<ol tabindex="0" translate="no" aria-label=${say('panel-calls')}
      ${afterRender([calls], scrollToEnd)}>${calls.map(frame)}</ol>`;
  return html`<section class="stack">
    <header><h2>${say('panel-calls')}</h2><p class="aside">${say('calls-open', { count: depth })}</p></header>
    ${depth > 0 ? list() : nothing}
  </section>`;
}

/** @param fault the fault that blames this variable, if the current step shows it or its effect */
function variable(
  { name, text, isChanged, parts }: ShownVariable,
  fault?: ProgramFault,
): TemplateResult {
  const change = fault?.finding.kind === 'not-undone' ? fault.finding.change : undefined;
  const stray = change?.kind === 'added' && parts?.brackets[0] === '{' ? change.item : undefined;
  const marked = (part: string, isNew: boolean) =>
    isNew || part === stray ? html`<mark>${part}</mark>` : part;
  const item = ([part, isNew]: [string, boolean], at: number) =>
    parts?.isNested
      ? html`<p>${marked(part, isNew)}</p>`
      : html`${at > 0 ? ', ' : ''}${marked(part, isNew)}`;
  const [open, close] = parts && !parts.isNested ? parts.brackets : [];
  const value = parts
    ? html`${open}${parts.items.map(item)}${parts.more ? ` … +${parts.more}` : ''}${close}`
    : marked(text, isChanged);
  return html`<div
    class="${isChanged ? 'changed' : ''} ${fault ? 'blamed' : ''}"><dt>${name}</dt><dd>${value}</dd></div>`;
}

export function variablesCard(
  view: View<DebugModel>,
  { report, snapshot, fault }: Replay,
): TemplateResult {
  const { say, model } = view;
  const cause = fault && model.verdict?.fault;
  const shown = snapshot.variables.map((each) =>
    variable(each, each.name === cause?.variable ? cause : undefined),
  );
  return html`<section class="values">
    <h2>${say('panel-variables')}</h2>
    <div tabindex="0" role="group" aria-label=${say('panel-variables')}
      ${afterRender([snapshot], revealChange)}><dl translate="no">${shown}</dl></div>
    ${boardChoice(view, report)}
  </section>`;
}

function boardChoice(view: View<DebugModel>, report: Report): TemplateResult {
  const { say } = view;
  const { boards = [], board } = view.model.verdict ?? {};
  const nameOf = (name: string) => name || say('debug-call-stack');
  if (board === undefined) return html`<p class="hint">${say('debug-no-board')}</p>`;
  const choice = menu(say('debug-board-label'), boards, nameOf, board, (name) =>
    view.act(chooseBoard(report, name)),
  );
  const boardName = board ? html`<code>${board}</code>` : html`${nameOf(board)}`;
  const control = boards.length > 1 ? choice : boardName;
  return html`<p class="hint">${around(say('debug-board', { variable: SLOT }), control)}</p>`;
}

export function outputCard({ say }: View, { snapshot: { output } }: Replay): TemplateResult {
  return html`<section class="printed">
    <h2>${say('panel-output')}</h2>
    <pre tabindex="0" translate="no" aria-label=${say('panel-output')} role="group"
      ${afterRender([output], scrollToEnd)}>${output}</pre>
  </section>`;
}

export function runTree(view: View<DebugModel>, { report, summary: { n } }: Replay): Tree<Branch> {
  const { names, transport } = view.model;
  return {
    height: n,
    names,
    window(room) {
      const top = report.tree(n, transport.step, { ...room, hidesFuture: false }) as Branch;
      return { top, depth: top.depth };
    },
    levelName: (depth) => (depth > 0 ? message('tree-level', { depth }) : undefined),
    goTo: ({ step }) => view.act(view.model.transport.goTo(step)),
  };
}
