// The cards beside or under the board. Those that do not fit together take turns under tabs.

import { html, nothing, type TemplateResult } from 'lit';
import { editor, sequence, setSwitch } from '../../store/actions.js';
import type { Action } from '../../store/mode.js';
import { type Slice, sliceOf } from '../../store/state.js';
import { tabs } from '../controls/buttons.js';
import type { Card, View } from '../view.js';

// In em, as in deck.css.
const GAP = 0.6;
const TABS_HEIGHT = 2.5;

/** The height in which any one of these cards is easy to read. */
export function heightOfTurns(cards: Card[]): number {
  const tallest = Math.max(0, ...cards.map(({ height }) => height));
  return cards.length > 1 ? tallest + TABS_HEIGHT : tallest;
}

const heightOfAll = (cards: Card[]): number =>
  cards.reduce((sum, { height }) => sum + height + GAP, 0);

/** As many of the first cards as leave room for any of the rest stay on show. */
export function deck(view: View, cards: Card[]): TemplateResult {
  const { height = 0 } = view.state.panelSpace ?? {};
  const spareAfter = (count: number) => height - heightOfAll(cards.slice(0, count));
  let count = cards.length - 1;
  while (count > 0 && heightOfTurns(cards.slice(count)) > spareAfter(count)) count--;
  const isWhole = count === cards.length - 1;
  const standing = isWhole ? cards : cards.slice(0, count);
  return html`${standing.map(({ render }) => render(view))}${isWhole ? nothing : inTurns(view, cards.slice(count), spareAfter(count))}`;
}

function inTurns(view: View, cards: Card[], spare: number): TemplateResult {
  const { state, say } = view;
  const slice = sliceOf(state);
  const open =
    cards.find(({ word }) => word && slice.show.includes(word)) ??
    cards.find(({ name, word }) => !word && name === slice.card) ??
    // Not one that would leave most of the room empty.
    cards.find(({ word, height }) => !word && 2 * height > spare) ??
    (cards[0] as Card);
  const opening = (chosen: Card): Action =>
    sequence(
      editor<Slice>(state.mode)({ card: chosen.name }),
      ...cards.flatMap(({ word }) => (word ? setSwitch(word, word === chosen.word) : [])),
    );
  // Not `act`: a look at another card is no reason to stop playing.
  const choose = (card: Card) => view.dispatch(opening(card));
  return html`<div class="deck" .style=${`flex-basis: ${heightOfTurns(cards)}em`}>
    ${tabs(say('cards-label'), cards, ({ title }) => say(...title), open, choose)}${open.render(view)}
  </div>`;
}
