import type { Square } from '../../engine/types.js';
import { editingPuzzle } from '../../store/actions.js';
import type { Action } from '../../store/mode.js';
import { toggled } from '../../store/puzzle.js';
import { edit, keepCurrentBoard, withPuzzle } from './spec.js';

export const setFundamental = (fundamental: boolean): Action =>
  edit((slice) =>
    fundamental === slice.fundamental
      ? {}
      : { fundamental, playhead: keepCurrentBoard(slice.playhead) },
  );

/** Switches to the list of all solutions, and shows the one with this number. */
export const leaveFundamental = (step: number): Action =>
  edit({ fundamental: false, playhead: { step } });

export const toggleClue = (square: Square): Action =>
  editingPuzzle(edit((slice) => withPuzzle(slice, toggled(slice.puzzle, slice.tool, square))));
