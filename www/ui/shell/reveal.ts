// In a single column the cards are below the board, so a click in a card may change a board that
// has scrolled away. The page then scrolls back to it.

import type { View } from '../view.js';

/** The elements in which the user's latest input was a click in a card. */
const clickedInCard = new WeakSet<View>();

export function noteInput(view: View, { type, target }: Event): void {
  const isInCard = (target as Element).closest('.side :is(button, select, [role=option], tr)');
  if (type === 'click' && isInCard) clickedInCard.add(view);
  else clickedInCard.delete(view);
}

/** Call it when the board has changed. */
export function revealBoard(view: View, body: Element): void {
  if (!clickedInCard.delete(view)) return;
  const { top = 0, height = 0 } = body.querySelector('.board')?.getBoundingClientRect() ?? {};
  if (top + height / 2 < 0) body.scrollIntoView();
}
