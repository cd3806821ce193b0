// The lines under the board: which solution this is, or why there is none.

import { html, nothing, type TemplateResult } from 'lit';
import { SOLUTION_NUMBER } from '../../attributes/values.js';
import { obstacleIn } from '../../engine/board.js';
import type { Narration } from '../../features/export/support.js';
import { type Message, message } from '../../locales/words.js';
import { isCollapsed } from '../../store/disclosure.js';
import { whyNoSolution } from '../../store/obstacles.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { button } from '../../ui/controls/buttons.js';
import { iconButton } from '../../ui/controls/icons.js';
import { progressBar } from '../../ui/controls/progress.js';
import { around, SLOT, stressed } from '../../ui/controls/rich-text.js';
import { stepBox } from '../../ui/controls/transport.js';
import type { View } from '../../ui/view.js';
import type { SolutionsModel } from './model.js';

const numbered = (box: string | number, total: number | bigint | undefined): Message =>
  total ? message('solutions-caption-of', { box, total }) : message('solutions-caption', { box });

export function position({ model: { transport, total }, say }: View<SolutionsModel>): string {
  if (transport.current) return say(...numbered(transport.step, total));
  if (transport.seek) return say('searching');
  return say(total === 0 ? 'solutions-none' : 'solutions-stopped');
}

export const narrate = ({ transport, total, list }: SolutionsModel): Narration => ({
  position: numbered(transport.step, total ?? list.publishedTotal),
  sentences: [],
});

/** Describes the filters on the list, such as "1 pinned queen". */
export function conditions({ model: { list }, say }: View<SolutionsModel>): string {
  const { pinned, blocked } = list.puzzle;
  return [
    list.isFundamental ? say('solutions-only-fundamental') : '',
    pinned.length > 0 ? say('solutions-pins', { count: pinned.length }) : '',
    blocked.length > 0 ? say('solutions-blocks', { count: blocked.length }) : '',
  ].reduce((first, second) =>
    first && second ? say('solutions-two-conditions', { first, second }) : first + second,
  );
}

export function caption(view: View<SolutionsModel>): TemplateResult {
  const { model, say } = view;
  const { transport, list, total } = model;
  if (total === 0) {
    const verdict = say('solutions-none-because', { reason: whyNone(model) });
    return html`<p class="verdict">${stressed(verdict)}</p>`;
  }
  if (!transport.current && !transport.seek)
    return html`<p class="verdict">${say('solutions-stopped')}</p>`;

  const words = say(...numbered(SLOT, total ?? list.publishedTotal));
  return html`<div class="caption">
    <p class="position">${around(words, stepBox(view, transport, 'solutions', SOLUTION_NUMBER))}</p>
    <p class="note"><span>${note(view)}</span></p>
    ${list.isCountable && !isCollapsed(view.state) ? randomButton(view) : nothing}
  </div>
  ${list.countsUnasked ? nothing : html`<div class="source">${source(view)}</div>`}`;
}

/** A button that jumps to a uniformly random solution other than the current one. */
function randomButton(view: View<SolutionsModel>): TemplateResult {
  const { transport, total = 0 } = view.model;
  const ahead = () => Math.floor(Math.random() * (total - 1));
  const jump = () => view.act(transport.goTo(((transport.pendingStep + ahead()) % total) + 1));
  return iconButton('random', view.say('solutions-random'), jump, total > 1);
}

function whyNone({ list: { puzzle, isFundamental }, names }: SolutionsModel): Message {
  return isFundamental && !isEmptyBoard(puzzle) && !obstacleIn(puzzle)
    ? message('solutions-none-fundamental')
    : whyNoSolution(puzzle, names);
}

const countingSoFar = (fraction: number): Message =>
  message('solutions-counting-so-far', { fraction: Math.floor(100 * fraction) / 100 });

function note(view: View<SolutionsModel>): string {
  const { list, classes } = view.model;
  const fraction = list.countsUnasked ? list.counting.progress?.fraction : undefined;
  if (fraction !== undefined) return view.say(...countingSoFar(fraction));
  return classes ? view.say('solutions-classes', { count: classes }) : conditions(view);
}

/** Where the total of a large board comes from, and the offer to count it. */
function source(view: View<SolutionsModel>): TemplateResult {
  const { list, total, transport } = view.model;
  const { progress, start, cancel } = list.counting;
  if (progress) {
    const detail = countingSoFar(progress.fraction ?? 0);
    return progressBar(view, message('solutions-counting'), { progress, detail, cancel });
  }
  const sentences = totalSource(view.model);
  if (transport.step < 0) sentences.push(message('solutions-from-the-end'));
  const offer = button(view.say('solutions-count'), () => view.dispatch(start), true, 'link');
  return html`<p class="note">${view.words.sentences(sentences)}</p>
    ${total === undefined && list.isCountable ? offer : nothing}`;
}

function totalSource({ list, total }: SolutionsModel): Message[] {
  const { publishedTotal, isWhole, counting } = list;
  if (total === undefined) {
    if (publishedTotal) return [message('solutions-total-published')];
    return [message(isWhole ? 'solutions-total-unknown' : 'solutions-total-uncounted')];
  }
  const seconds = counting.value?.seconds;
  const counted = seconds
    ? message('solutions-total-timed', { seconds })
    : message('solutions-total-counted');
  return publishedTotal === BigInt(total)
    ? [counted, message('solutions-total-agrees')]
    : [counted];
}
