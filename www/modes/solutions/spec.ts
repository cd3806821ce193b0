import { attribute, positionAttribute } from '../../attributes/attribute.js';
import { FLAG, SOLUTION_NUMBER } from '../../attributes/values.js';
import { clashes } from '../../engine/board.js';
import type { Solution, Square } from '../../engine/types.js';
import type { Clues, Notation, PuzzleData } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import { editor } from '../../store/actions.js';
import type { ModeSpec } from '../../store/mode.js';
import type { Playhead, Position, TimelineSlice } from '../../store/playhead.js';
import { emptyBoard } from '../../store/puzzle.js';
import type { Scroll } from './long-scroll.js';

/** What a click on a square does: it shows a queen's lines of attack, or adds a clue. */
export type Tool = 'lines' | Clues;

/** The playhead's goal is a board from the previous list, which stays on screen if possible. */
export interface SolutionsSlice extends TimelineSlice<Solution, Position<Solution>> {
  /** Whether to list only the lexicographically smallest solution of each symmetry class. */
  fundamental: boolean;
  /** Undefined until the user chooses one. */
  tool?: Tool;
  notation: Notation;
  pointed?: Square;
  gallery: {
    /** In CSS pixels, once it has been laid out. */
    size?: { width: number; height: number; em: number };
    scroll: Scroll;
    /** The solution and the layout that the gallery last scrolled to follow. */
    followed?: string;
  };
}

export const edit = editor<SolutionsSlice>('solutions');

const START = { step: 1 };

/**
 * Returns a playhead that tries to keep the current board, for a new list with the same board size.
 */
export function keepCurrentBoard({
  goal,
  found,
}: SolutionsSlice['playhead']): Playhead<Solution, Position<Solution>> {
  return { ...START, goal: goal ?? found?.position };
}

export function withPuzzle(slice: SolutionsSlice, puzzle: PuzzleData): SolutionsSlice {
  const playhead = puzzle.n === slice.puzzle.n ? keepCurrentBoard(slice.playhead) : START;
  return { ...slice, puzzle, playhead };
}

export const solutionsSpec: ModeSpec<SolutionsSlice> = {
  title: message('mode-solutions'),
  initial: {
    puzzle: emptyBoard(),
    show: [],
    playhead: START,
    speed: 1,
    fundamental: false,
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
    solution: positionAttribute(SOLUTION_NUMBER, START.step),
  },
  link: { always: ['n', 'solution'], ifSet: ['fundamental', 'pinned', 'blocked'] },
  switches: ['heat'],
  panels: ['about', 'tools', 'gallery', 'images', 'text', 'keys'],
  kept: ['speed', 'tool', 'notation'],
  withPuzzle,

  receive(slice, handover) {
    if (!('puzzle' in handover) || clashes(handover.queens).count > 0) return undefined;
    const { puzzle, queens, index } = handover;
    const pinned = index === undefined ? queens : [];
    const playhead = { step: (index ?? 0) + 1 };
    return { ...slice, puzzle: { ...puzzle, pinned }, fundamental: false, playhead };
  },
};
