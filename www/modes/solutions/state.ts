import { editingPuzzle, editor } from '../../core/actions.js';
import { attribute } from '../../core/attribute.js';
import type { Action, ModeLogic } from '../../core/mode.js';
import { emptyBoard, toggled } from '../../core/puzzle.js';
import { type Playhead, position, type Stop, type TimelineSlice } from '../../core/timeline.js';
import { FLAG, SOLUTION_NUMBER } from '../../core/values.js';
import { clashes } from '../../engine/board.js';
import type { Solution, Square } from '../../engine/types.js';
import type { Board, Clues, ListFormat, Notation } from '../../engine/wasm.js';
import type { Scroll } from './long-scroll.js';

/** A goal is a board from the list before, which is to stay on show if it can. */
export interface SolutionsSlice extends TimelineSlice<Solution, Stop<Solution>> {
  /** Whether to list only the least solution of each class. */
  fundamental: boolean;
  /** What a click on a square puts there. */
  tool: Clues;
  notation: Notation;
  pointed?: Square;
  gallery: {
    /** In CSS pixels, once it has been laid out. */
    size?: { width: number; height: number; em: number };
    scroll: Scroll;
    /** The solution and the layout that it last scrolled for. */
    followed?: string;
  };
  /** The file of all the solutions that was asked for in the Export dialog. */
  listFile?: { format: ListFormat; isTooLong?: boolean };
}

export const edit = editor<SolutionsSlice>('solutions');

const START = { step: 1 };

/** For a list of the same size as before. */
function staying({ goal, found }: SolutionsSlice['playhead']): Playhead<Solution, Stop<Solution>> {
  return { ...START, goal: goal ?? found?.stop };
}

function withPuzzle(slice: SolutionsSlice, puzzle: Board): SolutionsSlice {
  const playhead = puzzle.n === slice.puzzle.n ? staying(slice.playhead) : START;
  return { ...slice, puzzle, playhead };
}

export const setFundamental = (fundamental: boolean): Action =>
  edit((slice) =>
    fundamental === slice.fundamental ? {} : { fundamental, playhead: staying(slice.playhead) },
  );

/** Shows a solution by its number among all. */
export const leaveFundamental = (step: number): Action =>
  edit({ fundamental: false, playhead: { step } });

export const toggleClue = (square: Square): Action =>
  editingPuzzle(edit((slice) => withPuzzle(slice, toggled(slice.puzzle, slice.tool, square))));

export const rules: Omit<ModeLogic<SolutionsSlice>, 'derive'> = {
  initial: {
    puzzle: emptyBoard(),
    show: [],
    playhead: START,
    speed: 1,
    fundamental: false,
    tool: 'pinned',
    notation: 'leetcode',
    gallery: { scroll: { offset: 0, top: 0 } },
  },
  attributes: {
    fundamental: attribute<SolutionsSlice, boolean>(
      FLAG,
      (slice) => slice.fundamental,
      (fundamental, slice) =>
        fundamental === slice.fundamental ? {} : { fundamental, playhead: START },
    ),
    solution: position(SOLUTION_NUMBER, START.step),
  },
  link: { always: ['n', 'solution'], ifSet: ['fundamental', 'pinned', 'blocked'] },
  switches: ['heat'],
  panels: ['about', 'tools', 'gallery', 'images', 'text', 'keys'],
  kept: ['speed', 'clip', 'tool', 'notation'],
  withPuzzle,

  receive(slice, { puzzle, queens, index }) {
    if (clashes(queens).count > 0) return undefined;
    const pinned = index === undefined ? queens : [];
    const playhead = { step: (index ?? 0) + 1 };
    return { ...slice, puzzle: { ...puzzle, pinned }, fundamental: false, playhead };
  },
};
