// The actions that need background work: generating a challenge, and "Finish it for me".

import { openSquares } from '../../engine/board.js';
import type { Recipe } from '../../engine/playing.js';
import { advise, challenge } from '../../engine/playing.js';
import type { Square } from '../../engine/types.js';
import { editingPuzzle, sequence } from '../../store/actions.js';
import { startCommand } from '../../store/commands.js';
import type { Action } from '../../store/mode.js';
import { emptyBoard, keyOf } from '../../store/puzzle.js';
import { without } from '../../store/squares.js';
import type { State } from '../../store/state.js';
import { sliceOf } from '../../store/state.js';
import { askForHint, place } from './moves.js';
import type { PlaySlice } from './spec.js';
import { edit } from './spec.js';

export const CHALLENGE_COMMAND = 'challenge';
export const FINISH_COMMAND = 'finish';

const playSlice = (state: State): PlaySlice => sliceOf(state, 'play') as PlaySlice;

const showChallenge = (recipe: Recipe, clues: Square[]): Action =>
  edit((slice) => {
    const puzzle = { ...emptyBoard(slice.puzzle.n), [recipe.clues]: clues };
    return {
      puzzle,
      placed: [],
      ordered: undefined,
      challenge: { recipe, puzzleKey: keyOf(puzzle) },
    };
  });

/** @param isShared whether the other modes get the new puzzle too */
export const makeChallenge =
  (recipe: Recipe, isShared: boolean): Action =>
  (state, modes) => {
    const { n } = playSlice(state).puzzle;
    const isCurrent = ({ ordered, puzzle }: PlaySlice) => ordered === recipe && puzzle.n === n;
    const command = startCommand({
      name: CHALLENGE_COMMAND,
      run: (job) => challenge(n, recipe, job),
      isCurrent: (state) => isCurrent(playSlice(state)),
      onDone: (clues) => (isShared ? editingPuzzle : sequence)(showChallenge(recipe, clues)),
      onAbandon: edit(({ ordered }) => (ordered === recipe ? { ordered: undefined } : {})),
    });
    return sequence(edit({ ordered: recipe, isSettingUp: false }), command)(state, modes);
  };

export const orderChallenge = (recipe: Recipe): Action =>
  sequence(
    edit({ kind: { clues: recipe.clues, level: recipe.level } }),
    makeChallenge(recipe, true),
  );

/** Completes the board. If that is impossible, it shows the hint, which says why. */
export const finishBoard: Action = (state, modes) => {
  const { puzzle, placed } = playSlice(state);
  const isUnchanged = (slice: PlaySlice) => slice.placed === placed && slice.puzzle === puzzle;
  return startCommand({
    name: FINISH_COMMAND,
    run: (job) => advise(openSquares(puzzle), placed, job),
    isCurrent: (state) => isUnchanged(playSlice(state)),
    onDone: (advice) =>
      advice.kind === 'finish'
        ? place([...without(placed, advice.lift), ...without(advice.add, puzzle.pinned)])
        : askForHint,
  })(state, modes);
};
