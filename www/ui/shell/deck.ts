// Lays out the cards beside or under the board. Cards that do not fit together go into tabs.

import { html, nothing, type TemplateResult } from 'lit';
import { editor, sequence, setSwitch } from '../../store/actions.js';
import type { Action } from '../../store/mode.js';
import { type Slice, sliceOf } from '../../store/state.js';
import { tabs } from '../controls/buttons.js';
import type { Card, View } from '../view.js';

// In em, as in deck.css.
const GAP = 0.6;
const TABS_HEIGHT = 2.5;

/** Returns the height that these cards need as tabs: that of the tallest card, plus the tab bar. */
export function tabbedHeight(cards: Card[]): number {
  const tallest = Math.max(0, ...cards.map(({ height }) => height));
  return cards.length > 1 ? tallest + TABS_HEIGHT : tallest;
}

const heightOfAll = (cards: Card[]): number =>
  cards.reduce((sum, { height }) => sum + height + GAP, 0);

/** Stacks as many of the first cards as possible, while leaving space for the rest as tabs. */
export function deck(view: View, cards: Card[]): TemplateResult {
  const { height = 0 } = view.state.panelSpace ?? {};
  const spareAfter = (count: number) => height - heightOfAll(cards.slice(0, count));
  let count = cards.length - 1;
  while (count > 0 && tabbedHeight(cards.slice(count)) > spareAfter(count)) count--;
  const isWhole = count === cards.length - 1;
  const stacked = isWhole ? cards : cards.slice(0, count);
  const tabbed = isWhole ? nothing : tabbedCards(view, cards.slice(count), spareAfter(count));
  return html`${stacked.map(({ render }) => render(view))}${tabbed}`;
}

function tabbedCards(view: View, cards: Card[], spare: number): TemplateResult {
  const { state, say } = view;
  const slice = sliceOf(state);
  const open =
    cards.find(({ word }) => word && slice.show.includes(word)) ??
    cards.find(({ name, word }) => !word && name === slice.card) ??
    // Skip cards that would leave most of the space empty.
    cards.find(({ word, height }) => !word && 2 * height > spare) ??
    (cards[0] as Card);
  const opening = (chosen: Card): Action =>
    sequence(
      editor<Slice>(state.mode)({ card: chosen.name }),
      ...cards.flatMap(({ word }) => (word ? setSwitch(word, word === chosen.word) : [])),
    );
  // Use `dispatch`, not `act`: switching cards should not stop playback.
  const choose = (card: Card) => view.dispatch(opening(card));
  return html`<div class="deck" .style=${`flex-basis: ${tabbedHeight(cards)}em`}>
    ${tabs(say('cards-label'), cards, ({ title }) => say(...title), open, choose)}${open.render(view)}
  </div>`;
}
