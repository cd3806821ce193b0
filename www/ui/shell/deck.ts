// Lays out the cards beside or under the board. Cards that do not fit together go into tabs.

import { html, nothing, type TemplateResult } from 'lit';
import { editor } from '../../store/actions.js';
import { type Slice, sliceOf } from '../../store/state.js';
import { tabs } from '../controls/buttons.js';
import type { Card, View } from '../view.js';

// In em, as in deck.css.
const GAP = 0.6;
const TABS_HEIGHT = 2.5;

/** In a single column, more cards than this become tabs, so that any can be next to the board. */
const MAX_FLOWING = 3;

/** Returns the height that these cards need as tabs: that of the tallest card, plus the tab bar. */
function tabbedHeight(cards: Card[]): number {
  const tallest = Math.max(0, ...cards.map(({ height }) => height));
  return cards.length > 1 ? tallest + TABS_HEIGHT : tallest;
}

const heightOfAll = (cards: Card[]): number =>
  cards.reduce((sum, { height }) => sum + height + GAP, 0);

/** Returns how many of the first cards can be stacked, while leaving space for the rest as tabs. */
function stackedCount(view: View, cards: Card[]): number {
  const { height = 0, isBeside } = view.state.panelSpace ?? {};
  const fixed = cards.filter(({ staysVisible }) => staysVisible).length;
  // A lesson talks about its cards, so none of them may be hidden behind a tab.
  const areFew = view.guide || cards.length - fixed <= MAX_FLOWING;
  if (!isBeside) return areFew ? cards.length : fixed;
  let count = cards.length - 1;
  while (
    count > fixed &&
    tabbedHeight(cards.slice(count)) > height - heightOfAll(cards.slice(0, count))
  )
    count--;
  return count === cards.length - 1 ? cards.length : count;
}

export function deck(view: View, cards: Card[]): TemplateResult {
  const count = stackedCount(view, cards);
  const [stacked, tabbed] = [cards.slice(0, count), cards.slice(count)];
  const spare = (view.state.panelSpace?.height ?? 0) - heightOfAll(stacked);
  return html`${stacked.map(({ render }) => render(view))}${
    tabbed.length > 0 ? tabbedCards(view, tabbed, spare) : nothing
  }`;
}

function tabbedCards(view: View, cards: Card[], spare: number): TemplateResult {
  const { state, say } = view;
  const open =
    cards.find(({ name }) => name === sliceOf(state).card) ??
    // Skip cards that would leave most of the space empty.
    cards.find(({ height }) => 2 * height > spare) ??
    (cards[0] as Card);
  // Use `dispatch`, not `act`: switching cards should not stop playback.
  const choose = (card: Card) => view.dispatch(editor<Slice>(state.mode)({ card: card.name }));
  return html`<div class="deck" .style=${`--basis: ${tabbedHeight(cards)}em`}>
    ${tabs(say('cards-label'), cards, ({ title }) => say(...title), open, choose)}${open.render(view)}
  </div>`;
}
