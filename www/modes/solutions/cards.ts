import { html, nothing, type TemplateResult } from 'lit';
import { setPuzzle, setSwitch } from '../../core/actions.js';
import { emptyBoard, isEmptyBoard } from '../../core/puzzle.js';
import { hasPanel } from '../../core/state.js';
import { CLUES, TEXT_NOTATIONS } from '../../engine/generated/constants.js';
import { format } from '../../engine/writing.js';
import { button, tabs, toggle } from '../../ui/buttons.js';
import { copyButton } from '../../ui/copy-button.js';
import { heatLegend } from '../../ui/heat-legend.js';
import type { View } from '../../ui/view.js';
import type { SolutionsModel } from './model.js';
import { edit } from './state.js';

/** LeetCode's rows already are a grid. */
const NOTATIONS = TEXT_NOTATIONS.filter((notation) => notation !== 'grid');

function pointedLines({
  model: { pointedQueen, names },
  say,
}: View<SolutionsModel>): string | undefined {
  return pointedQueen && say('solutions-pointed', { square: names.square(pointedQueen) });
}

export function aboutCard(view: View<SolutionsModel>): TemplateResult {
  const { model, say } = view;
  return html`<section class="about">
    <h2>${say('solutions-about')}</h2>
    <p class="task">${say('task', { n: model.list.puzzle.n })}</p>
    ${model.total === 0 ? nothing : html`<p class="hint">${pointedLines(view) ?? say('solutions-point-hint')}</p>`}
  </section>`;
}

export function textCard(view: View<SolutionsModel>): TemplateResult {
  const { say } = view;
  const { transport, slice, pointedQueen } = view.model;
  const { notation } = slice;
  const solution = transport.current?.frame;
  const line = (row: string, index: number) => {
    const [before, after] = row.split('Q');
    return html`<span class=${index === pointedQueen?.[0] ? 'pointed' : ''}>${before}<b>Q</b>${after}</span>`;
  };
  const written = solution ? format(solution, notation) : '';
  const lines = notation === 'leetcode' ? written.match(/.+\n?/g)?.map(line) : written;
  return html`<section class="text" aria-label=${say('text')}>
    ${tabs(
      say('text'),
      NOTATIONS,
      (each) => say(`format-${each}`),
      NOTATIONS.find((each) => each === notation),
      (notation) => view.dispatch(edit({ notation })),
    )}
    ${
      solution
        ? html`${copyButton(view, written)}<div class="sheet ${notation}" .style=${`--rows: ${solution.length}`}><pre tabindex="0" translate="no">${lines}</pre></div>`
        : html`<p class="hint">${say(transport.seek ? 'text-not-yet' : 'text-none')}</p>`
    }
  </section>`;
}

export function toolsCard(view: View<SolutionsModel>): TemplateResult {
  const { state, say } = view;
  const { list, slice, heat } = view.model;
  const { puzzle, tool } = slice;
  const lines = pointedLines(view);
  const hint = html`<p class="hint">${lines ?? say(state.isLocked ? 'solutions-point-hint' : `solutions-hint-${tool}`)}</p>`;
  const keys =
    hasPanel(state, 'keys') && !lines
      ? html`<p class="aside main-keys">${say('solutions-main-keys')}</p>`
      : nothing;
  const aside =
    heat && list.isFundamental ? html`<p class="aside">${say('solutions-heat-of-all')}</p>` : keys;
  const clear = () => view.act(setPuzzle(emptyBoard(puzzle.n)));
  return html`<section class="puzzle" aria-label=${say('solutions-about')}>
    ${hasPanel(state, 'about') ? html`<p>${say('task', { n: puzzle.n })}</p>` : nothing}
    <div class="row">
      ${
        state.isLocked
          ? nothing
          : tabs(
              say('tool-label'),
              CLUES,
              (each) => say(`tool-${each}`),
              tool,
              (tool) => view.dispatch(edit({ tool })),
            )
      }
      ${isEmptyBoard(puzzle) || state.isLocked ? nothing : button(say('solutions-clear'), clear, true, 'link')}
      ${toggle(say('solutions-heat'), heat !== undefined, (isOn) => view.dispatch(setSwitch('heat', isOn)), list.isCountable)}
    </div>
    <header>${heat ? heatLegend(view, heat) : hint}${aside}</header>
  </section>`;
}
