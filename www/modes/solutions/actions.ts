import type { Square } from '../../engine/types.js';
import type { Clues } from '../../engine/wasm/types.js';
import { editingPuzzle } from '../../store/actions.js';
import { hasDisclosure, isCollapsed } from '../../store/disclosure.js';
import type { Action } from '../../store/mode.js';
import { toggled } from '../../store/puzzle.js';
import { hasPanel, type State } from '../../store/state.js';
import { edit, keepCurrentBoard, type SolutionsSlice, type Tool, withPuzzle } from './spec.js';

export const setFundamental = (fundamental: boolean): Action =>
  edit((slice) =>
    fundamental === slice.fundamental
      ? {}
      : { fundamental, playhead: keepCurrentBoard(slice.playhead) },
  );

/** Switches to the list of all solutions, and shows the one with this number. */
export const leaveFundamental = (step: number): Action =>
  edit({ fundamental: false, playhead: { step } });

/** On the site, a click changes nothing until the user chooses to pin or block. */
export function toolOf(slice: SolutionsSlice, state: State): Tool {
  if (!hasPanel(state, 'tools') || state.isLocked || isCollapsed(state)) return 'lines';
  return slice.tool ?? (hasDisclosure(state) ? 'lines' : 'pinned');
}

export const toggleClue = (clues: Clues, square: Square): Action =>
  editingPuzzle(edit((slice) => withPuzzle(slice, toggled(slice.puzzle, clues, square))));
