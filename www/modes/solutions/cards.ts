import { html, nothing, type TemplateResult } from 'lit';
import { clashes, queensOf } from '../../engine/board.js';
import { CLUES, TEXT_NOTATIONS } from '../../engine/generated/constants.js';
import type { Square } from '../../engine/types.js';
import { writeText } from '../../engine/writing.js';
import { setPuzzle, setSwitch } from '../../store/actions.js';
import { emptyBoard, isEmptyBoard } from '../../store/puzzle.js';
import { isSameSquare } from '../../store/squares.js';
import { heatLegend } from '../../ui/board/heat-legend.js';
import { button, tabs, toggle } from '../../ui/controls/buttons.js';
import { copyButton } from '../../ui/controls/copy-button.js';
import type { View } from '../../ui/view.js';
import { toolOf } from './actions.js';
import type { SolutionsModel } from './model.js';
import { edit, type Tool } from './spec.js';

/** The grid notation is left out, because LeetCode's rows already form a grid. */
const NOTATIONS = TEXT_NOTATIONS.filter((notation) => notation !== 'grid');

const TOOLS: Tool[] = ['lines', ...CLUES];

function pointedLines({ model, say }: View<SolutionsModel>): string | undefined {
  const { pointedQueen: queen, queens, names } = model;
  if (!queen) return undefined;
  const isAttacked = (other: Square) =>
    !isSameSquare(other, queen) && clashes([queen, other]).count > 0;
  const [square, attacked] = [names.square(queen), queens.find(isAttacked)];
  return attacked
    ? say('solutions-pointed-clash', { square, other: names.square(attacked) })
    : say('solutions-pointed', { square });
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
  const written = (solution && writeText(solution.length, queensOf(solution), notation)) ?? '';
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
        ? html`${copyButton(view, written)}<div class="sheet ${notation}"
          .style=${`--rows: ${solution.length}`}><pre tabindex="0"
          translate="no">${lines}</pre></div>`
        : html`<p class="hint">${say(transport.seek ? 'text-not-yet' : 'text-none')}</p>`
    }
  </section>`;
}

export function toolsCard(view: View<SolutionsModel>): TemplateResult {
  const { state, say } = view;
  const { list, slice, heat } = view.model;
  const { puzzle } = slice;
  const tool = toolOf(slice, state);
  const lines = pointedLines(view);
  const hintText =
    lines ?? say(tool === 'lines' ? 'solutions-point-hint' : `solutions-hint-${tool}`);
  const hint = html`<p class="hint">${hintText}</p>`;
  const aside =
    heat && list.isFundamental
      ? html`<p class="aside">${say('solutions-heat-of-all')}</p>`
      : nothing;
  const clear = () => view.act(setPuzzle(emptyBoard(puzzle.n)));
  const clearButton =
    isEmptyBoard(puzzle) || state.isLocked
      ? nothing
      : button(say('solutions-clear'), clear, true, 'link');
  const heatToggle = toggle(
    say('solutions-heat'),
    heat !== undefined,
    (isOn) => view.dispatch(setSwitch('heat', isOn)),
    list.isCountable,
  );
  return html`<section class="puzzle" aria-label=${say('solutions-about')}>
    <div class="row">
      ${
        state.isLocked
          ? nothing
          : tabs(
              say('tool-label'),
              TOOLS,
              (each) => say(`tool-${each}`),
              tool,
              (tool) => view.dispatch(edit({ tool })),
            )
      }
      ${clearButton}
      ${heatToggle}
    </div>
    <header>${heat ? heatLegend(view, heat) : hint}${aside}</header>
  </section>`;
}
