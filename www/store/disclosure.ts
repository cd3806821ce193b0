// On the site, a mode opens with only its main controls. One button discloses the rest. Embeds and
// lessons name their panels, so they always show them.

import { sliceField } from './fields.js';
import type { Action } from './mode.js';
import { hasPlayhead } from './playhead.js';
import { emptyBoard, keyOf } from './puzzle.js';
import { type State, sliceOf } from './state.js';

/** `isOpen` is undefined until the user or a link has decided. */
const disclosure = sliceField<{ isOpen?: boolean }>('disclosure', {});

export const hasDisclosure = ({ memory, panels }: State): boolean =>
  memory !== undefined && panels?.includes('all') === true;

export const isCollapsed = (state: State): boolean =>
  hasDisclosure(state) && !disclosure.get(state).isOpen;

export const setExpanded = (isOpen: boolean): Action => disclosure.edit({ isOpen });

/** Returns an update that discloses the controls if a link, or another mode, has used them. */
export const expandIf = (state: State, isInUse: unknown): Action | undefined =>
  isInUse && hasDisclosure(state) && disclosure.get(state).isOpen === undefined
    ? setExpanded(true)
    : undefined;

/** Whether the user is new to the current mode on the site, and has not chosen a puzzle anywhere. */
export function isFirstVisit(state: State): boolean {
  const slice = sliceOf(state);
  const { wasVisited, puzzle } = slice;
  // A script or an earlier release's session may have set a step without a visit.
  const hasStepped = hasPlayhead(slice) && slice.playhead.step > 0;
  const isDefault = !state.uncropped && keyOf(puzzle) === keyOf(emptyBoard());
  return hasDisclosure(state) && !wasVisited && !hasStepped && isDefault;
}
