import { attribute, field } from '../../attributes/attribute.js';
import { oneOf, SQUARES, scalar } from '../../attributes/values.js';
import { clashes } from '../../engine/board.js';
import type { Recipe } from '../../engine/playing.js';
import type { Square } from '../../engine/types.js';
import type { Clues, PuzzleData } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import { editor } from '../../store/actions.js';
import type { ModeSpec } from '../../store/mode.js';
import { emptyBoard, keyOf } from '../../store/puzzle.js';
import { onBoard, without } from '../../store/squares.js';
import type { Slice } from '../../store/state.js';

export const HINTS = ['on', 'asked', 'off'] as const;
export type Hints = (typeof HINTS)[number];

/** Everything that Undo restores. */
export interface GamePosition {
  puzzle: PuzzleData;
  /** The player's own queens. */
  placed: Square[];
  /** The latest challenge that was made. It counts only while its puzzle is on the board. */
  challenge?: { recipe: Recipe; puzzleKey: string };
  /** The squares that the player has crossed out. They also apply to only one puzzle. */
  pencil?: { crosses: Square[]; puzzleKey: string };
}

export interface PlaySlice extends Slice, GamePosition {
  history: GamePosition[];
  /** The index of the current position in `history`. */
  index: number;
  /** The clues and the level for the next challenge. */
  kind: Omit<Recipe, 'seed'>;
  /** The challenge that is being made. */
  ordered?: Recipe;
  isSettingUp: boolean;
  /** The kind of clue that a click places while a teacher is setting up a puzzle. */
  tool: Clues;
  /** The queen that is being dragged. `over` is undefined while it is off the board. */
  held?: { from: Square; over?: Square };
  /** Why the latest move was not made. */
  refusal?: 'pinned' | 'blocked' | 'taken' | 'full';
  hints: Hints;
  /** How many steps of the hint for this position have been asked for. */
  hintStep: number;
  /** Whether a click crosses out a square instead of placing a queen. */
  isPencilling?: boolean;
  /** The queens after the player's latest move. Automatic moves and links do not set this. */
  moved?: Square[];
  /** Whether the hint stays visible after the current move. */
  keepsHint?: boolean;
  /** The player has asked for the number of this solution, which takes a long count. */
  wantsNumber?: boolean;
}

export const edit = editor<PlaySlice>('play');

export const recipeOf = ({ puzzle, challenge }: GamePosition): Recipe | undefined =>
  challenge?.puzzleKey === keyOf(puzzle) ? challenge.recipe : undefined;

export const crossesOf = ({ puzzle, pencil }: GamePosition): Square[] =>
  pencil?.puzzleKey === keyOf(puzzle) ? pencil.crosses : [];

/** Returns the queens that fit the puzzle: those on free squares, up to the number still needed. */
export function fitting(queens: Square[], { n, pinned, blocked }: PuzzleData): Square[] {
  return without(onBoard(queens, n), [...pinned, ...blocked]).slice(
    0,
    Math.max(n - pinned.length, 0),
  );
}

const PLACED = attribute<PlaySlice, Square[]>(
  SQUARES,
  (slice) => slice.placed,
  (asked, { puzzle }, { report }) => {
    const placed = fitting(asked, puzzle);
    if (placed.length < asked.length)
      report(message('play-left-out', { count: asked.length - placed.length }));
    return { placed };
  },
);

export const playSpec: ModeSpec<PlaySlice> = {
  title: message('mode-play'),
  invitation: { title: message('invitation-play'), about: message('invitation-play-about') },
  initial: {
    puzzle: emptyBoard(),
    show: [],
    placed: [],
    history: [],
    index: -1,
    kind: { clues: 'pinned', level: 'easy' },
    isSettingUp: false,
    tool: 'pinned',
    hints: HINTS[0],
    hintStep: 0,
  },
  attributes: {
    placed: { ...PLACED, isWork: () => true },
    hints: field('hints', scalar<Hints>(oneOf(HINTS), HINTS[0])),
  },
  link: { always: ['n'], ifSet: ['pinned', 'blocked', 'placed', 'hints'] },
  switches: ['heat', 'attacks'],
  panels: ['about', 'tools', 'challenge', 'keys'],
  kept: ['challenge', 'pencil', 'history', 'index', 'kind', 'tool'],

  holdsPuzzle: (slice) => slice.placed.length > 0 || recipeOf(slice) !== undefined,

  receive(slice, handover) {
    if (!('puzzle' in handover)) return undefined;
    const { puzzle, queens } = handover;
    const placed = fitting(queens, puzzle);
    const isSolved = placed.length === puzzle.n && clashes(placed).count === 0;
    return isSolved || queens.length > puzzle.n ? undefined : { ...slice, puzzle, placed };
  },
};
