// Pointing at a square, a variable's cell or a call highlights the related items.

import type { Pointer } from '../../engine/wasm/types.js';
import type { View } from '../../ui/view.js';
import type { SearchModel } from './model.js';

const isPointedAt = ({ model }: View<SearchModel>, pointer: Pointer | undefined): boolean =>
  JSON.stringify(pointer) === JSON.stringify(model.pointer);

export function pointAt(view: View<SearchModel>, pointer: Pointer | undefined): void {
  if (!isPointedAt(view, pointer)) view.dispatch(view.model.pointAt(pointer));
}

/** Toggles the highlight. Touch has no hover to end, so a second tap clears it. */
export function tapOn(view: View<SearchModel>, pointer: Pointer | undefined): void {
  pointAt(view, isPointedAt(view, pointer) ? undefined : pointer);
}

/** The listener for an element's pointermove, pointerleave and pointerup. */
export const pointable =
  (view: View<SearchModel>, under: (event: Event) => Pointer | undefined) =>
  (event: PointerEvent): void => {
    if (event.pointerType !== 'touch')
      pointAt(view, event.type === 'pointerleave' ? undefined : under(event));
    else if (event.type === 'pointerup') tapOn(view, under(event));
  };
