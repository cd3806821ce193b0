// The caption and the transport bar under the board.

import { html, nothing, type TemplateResult } from 'lit';
import { STEP_NUMBER } from '../../attributes/values.js';
import { traitsOf } from '../../engine/algorithms.js';
import { MAX_CHECKPOINTED } from '../../engine/generated/constants.js';
import { type Message, message } from '../../locales/words.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { hasPanel } from '../../store/state.js';
import { button } from '../../ui/controls/buttons.js';
import { around, SLOT, stressed } from '../../ui/controls/rich-text.js';
import { stepBox, transportBar } from '../../ui/controls/transport.js';
import type { View } from '../../ui/view.js';
import { currentLine } from './code.js';
import type { SearchModel } from './model.js';
import { sentence } from './sentence.js';
import { edit } from './spec.js';

const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1e3, 5e3, 2e4, 2e5, 2e6];
/** With more marks than this, the slider would be too crowded to be useful. */
const MAX_MARKS = 10;

const numbered = (box: string | number, total: number | undefined): Message =>
  total ? message('search-caption-of', { box, total }) : message('search-caption', { box });

export const position = ({ model: { transport }, say }: View<SearchModel>): string =>
  say(...numbered(transport.step, transport.end));

export function notes({
  slice,
  transport,
  point,
  names,
  stepPanels,
  base,
}: SearchModel): Message[] {
  const { first, last, end } = transport;
  const showsIndices = stepPanels.some((panel) => panel !== 'tree');
  const all = [
    slice.range && message('search-loops', { first, last }),
    !isEmptyBoard(slice.puzzle) && isEmptyBoard(point.board) && message('search-without-clues'),
    showsIndices && !base && names.labels === 'one' && message('search-from-zero'),
  ].filter((each) => typeof each === 'object');
  const isEndless = end === undefined && slice.puzzle.n > MAX_CHECKPOINTED;
  return all.length === 0 && isEndless ? [message('search-endless')] : all;
}

/** Sentences about eliminated squares or about lines of code often take three lines. */
export const hasLongSentences = ({ walk, point }: SearchModel): boolean =>
  walk !== undefined || traitsOf(point.algorithm).saving === 'fewer';

export function caption(view: View<SearchModel>): TemplateResult {
  const { state, model, say } = view;
  const { transport, snapshot, slice, walk } = model;
  const showAll = () => view.act(edit({ range: undefined }));
  const note = notes(model)
    .map((each) => say(...each))
    .reduce((first, second) => (first ? say('two-notes', { first, second }) : second), '');
  const tone = walk?.index ? 'line' : snapshot.event;
  const text = stressed(say(...sentence(model)));
  const stepField = around(
    say(...numbered(SLOT, transport.end)),
    stepBox(view, transport, 'search', STEP_NUMBER),
  );
  const showAllButton =
    slice.range && hasPanel(state, 'tools')
      ? button(say('search-show-all'), showAll, true, 'link')
      : nothing;
  return html`<p
    class="sentence ${tone}-step ${hasLongSentences(model) ? 'long' : ''}"><span>${text}</span></p>
    ${currentLine(view)}
    <div class="caption">
      <p class="position">${stepField}</p>
      <p class="note">${note}
        ${showAllButton}</p>
    </div>`;
}

export const bar = (view: View<SearchModel>): TemplateResult =>
  transportBar(view, {
    transport: view.model.transport,
    unit: 'search',
    subunit: view.model.walk && 'line',
    speeds: SPEEDS,
    position: position(view),
    marks: solutionMarks(view.model),
  });

function solutionMarks({
  solutionSteps = new Uint32Array(),
  transport: { first, last },
}: SearchModel): number[] {
  const start = solutionSteps.findIndex((step) => step >= first);
  const ahead = start < 0 ? [] : [...solutionSteps.subarray(start, start + MAX_MARKS + 1)];
  const within = ahead.filter((step) => step <= last);
  return within.length > MAX_MARKS ? [] : within;
}
