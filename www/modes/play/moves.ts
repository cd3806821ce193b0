// What a player does, and Undo and Redo.

import type { Square } from '../../engine/types.js';
import { doNothing, editingPuzzle } from '../../store/actions.js';
import type { Action, Navigation } from '../../store/mode.js';
import { emptyBoard, keyOf, toggled } from '../../store/puzzle.js';
import { has, isSameSquare, sorted, without } from '../../store/squares.js';
import { crossesOf, edit, type GamePosition, type PlaySlice, recipeOf } from './spec.js';

const MAX_HISTORY = 1000;
export const LAST_HINT = 3;

/** Clears the errors, hints and requests that apply only to the previous position. */
const CLEARED_FEEDBACK = {
  refusal: undefined,
  hintStep: 0,
  keepsHint: false,
  wantsNumber: undefined,
};

const describe = (position: GamePosition | undefined): string | undefined =>
  position &&
  JSON.stringify([
    keyOf(position.puzzle),
    position.placed,
    recipeOf(position),
    crossesOf(position),
  ]);

export const isInHistory = (slice: PlaySlice): boolean =>
  describe(slice) === describe(slice.history[slice.index]);

/**
 * Adds the current position to the history, however it came about, and discards the redo entries.
 */
export const addToHistory: Action = edit((slice) => {
  const { puzzle, placed, challenge, pencil, history, index, keepsHint } = slice;
  const position = { puzzle, placed, challenge, pencil };
  const longer = [...history.slice(0, index + 1), position].slice(-MAX_HISTORY);
  return {
    ...CLEARED_FEEDBACK,
    hintStep: keepsHint ? 1 : 0,
    history: longer,
    index: longer.length - 1,
  };
});

/** Home and End stay within the current puzzle. So do Undo and Redo if the puzzle is locked. */
export function navigationOf({ history, index, puzzle }: PlaySlice, isLocked: boolean): Navigation {
  const key = keyOf(puzzle);
  const hasSamePuzzle = (at: number) => {
    const position = history[at];
    return position !== undefined && keyOf(position.puzzle) === key;
  };
  const canReach = (at: number) => (isLocked ? hasSamePuzzle(at) : at in history);
  const goTo = (to: number): Action =>
    canReach(to)
      ? editingPuzzle(
          edit({
            challenge: undefined,
            pencil: undefined,
            ...history[to],
            ...CLEARED_FEEDBACK,
            index: to,
          }),
        )
      : doNothing;
  const toEnd =
    (by: number): Action =>
    (state, modes) => {
      let end = index;
      while (hasSamePuzzle(end + by)) end += by;
      return goTo(end)(state, modes);
    };
  return {
    canStep: (by) => canReach(index + by),
    move: (by) => goTo(index + by),
    toFirst: toEnd(-1),
    toLast: toEnd(1),
  };
}

export const place = (queens: Square[]): Action =>
  edit({ placed: sorted(queens), refusal: undefined });

export const clearMoves: Action = edit({ placed: [], pencil: undefined, refusal: undefined });

const byPlayer = (placed: Square[]): Partial<PlaySlice> => ({ placed, moved: placed });

function obstacleAt({ puzzle, placed }: GamePosition, square: Square): PlaySlice['refusal'] {
  if (has(puzzle.pinned, square)) return 'pinned';
  if (has(puzzle.blocked, square)) return 'blocked';
  return has(placed, square) ? 'taken' : undefined;
}

/** Places a queen on a square, or removes the queen that is there. */
export const toggleQueen = (square: Square): Action =>
  edit((slice) => {
    const { puzzle, placed } = slice;
    if (has(placed, square)) return { placed: without(placed, [square]) };
    const isFull = puzzle.pinned.length + placed.length >= puzzle.n;
    const refusal = obstacleAt(slice, square) ?? (isFull ? 'full' : undefined);
    return refusal ? { refusal } : byPlayer(sorted([...placed, square]));
  });

export const toggleCross = (square: Square): Action =>
  edit((slice) => {
    const before = crossesOf(slice);
    const refusal = obstacleAt(slice, square);
    if (refusal) return { refusal };
    const crosses = has(before, square) ? without(before, [square]) : sorted([...before, square]);
    return { pencil: { crosses, puzzleKey: keyOf(slice.puzzle) } };
  });

/** Removes one of several queens that a hint has marked. The hint stays for the others. */
export const liftMarked = (square: Square): Action =>
  edit(({ placed }) => ({ placed: without(placed, [square]), keepsHint: true }));

/** Returns the player's queens, with the dragged one at its current position. */
export const withHeld = ({ placed, held }: PlaySlice): Square[] =>
  held ? sorted([...without(placed, [held.from]), ...(held.over ? [held.over] : [])]) : placed;

/** Drops the dragged queen. Dropping it off the board removes it. */
export const dropQueen: Action = edit((slice) => {
  const { from, over } = slice.held ?? {};
  if (isSameSquare(from, over)) return { held: undefined };
  const refusal = over && obstacleAt(slice, over);
  return { held: undefined, refusal, ...(!refusal && byPlayer(withHeld(slice))) };
});

export const toggleClue = (square: Square): Action =>
  editingPuzzle(edit(({ puzzle, tool }) => ({ puzzle: toggled(puzzle, tool, square) })));

export const clearBoard: Action = editingPuzzle(
  edit(({ puzzle }) => ({ puzzle: emptyBoard(puzzle.n), placed: [] })),
);

export const askForHint: Action = edit(({ hintStep }) => ({
  refusal: undefined,
  wantsNumber: undefined,
  isPencilling: false,
  hintStep: Math.min(hintStep + 1, LAST_HINT),
}));
