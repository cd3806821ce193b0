// The levels for beginners: increasingly large boards, with challenges between them.

import { challenge, type Recipe } from '../../engine/playing.js';
import type { Square } from '../../engine/types.js';
import { doNothing, remember, sequence } from '../../store/actions.js';
import { isFirstVisit } from '../../store/disclosure.js';
import type { Action, BackgroundTask, Scope } from '../../store/mode.js';
import { emptyBoard, isEmptyBoard, keyOf } from '../../store/puzzle.js';
import { hasPanel, type State, sliceOf, switched } from '../../store/state.js';
import { makeChallenge } from './commands.js';
import { edit, type PlaySlice, recipeOf } from './spec.js';

export interface LadderLevel {
  n: number;
  recipe?: Recipe;
}

export const LADDER: LadderLevel[] = [
  { n: 4 },
  { n: 5 },
  { n: 5, recipe: { clues: 'blocked', level: 'easy', seed: 1 } },
  { n: 6, recipe: { clues: 'pinned', level: 'easy', seed: 1 } },
  { n: 6 },
  { n: 7 },
  { n: 7, recipe: { clues: 'pinned', level: 'medium', seed: 1 } },
  { n: 8, recipe: { clues: 'blocked', level: 'medium', seed: 1 } },
  { n: 8 },
  { n: 10, recipe: { clues: 'pinned', level: 'hard', seed: 1 } },
];

/** Wins are stored under this name, so they survive a reordering of the levels. */
export const nameOf = ({ n, recipe }: LadderLevel): string =>
  recipe ? `${n} ${recipe.clues} ${recipe.level} ${recipe.seed}` : `${n}`;

/** The names of the levels that have been won. Undefined in an embed, which has no ladder. */
export const winsOf = ({ memory }: State): readonly string[] | undefined =>
  memory && (Array.isArray(memory.wins) ? memory.wins : []);

export const hasLadder = (state: State): boolean =>
  winsOf(state) !== undefined && hasPanel(state, 'challenge');

const challengeTask = (n: number, recipe: Recipe): BackgroundTask<Square[]> => ({
  key: ['challenge', n, recipe.clues, recipe.level, recipe.seed],
  run: (job) => challenge(n, recipe, job),
});

/** Returns the level whose puzzle is on the board, however the puzzle got there. */
export function askLevel(slice: PlaySlice, state: State, scope: Scope): LadderLevel | undefined {
  if (!winsOf(state)) return undefined;
  const { puzzle } = slice;
  const known = slice.ordered ?? recipeOf(slice);
  const isOnBoard = ({ n, recipe }: LadderLevel) => {
    if (known || isEmptyBoard(puzzle))
      return nameOf({ n, recipe }) === nameOf({ n, recipe: known });
    if (!recipe || puzzle[recipe.clues].length === 0) return false;
    const clues = scope.ask(challengeTask(n, recipe)).value;
    return clues && keyOf({ ...emptyBoard(n), [recipe.clues]: clues }) === keyOf(puzzle);
  };
  return LADDER.find((level) => level.n === puzzle.n && isOnBoard(level));
}

/** Returns the first level not yet won after `after`, wrapping around to the start. */
export function nextLevel(state: State, after?: LadderLevel): LadderLevel | undefined {
  const wins = winsOf(state) ?? [];
  const start = after ? LADDER.indexOf(after) + 1 : 0;
  const ahead = [...LADDER.slice(start), ...LADDER.slice(0, start)];
  return ahead.find((level) => level !== after && !wins.includes(nameOf(level)));
}

/** Opens a level. The other modes keep their puzzle. */
export function openLevel({ n, recipe }: LadderLevel): Action {
  const clear = edit((slice) => ({
    puzzle: emptyBoard(n),
    placed: [],
    pencil: undefined,
    ordered: undefined,
    isSettingUp: false,
    isPencilling: false,
    hints: slice.hints === 'on' ? 'asked' : slice.hints,
    show: slice.hints === 'on' ? switched(slice, 'attacks', true) : slice.show,
  }));
  return recipe ? sequence(clear, makeChallenge(recipe, false)) : clear;
}

export const recordWin =
  (level: LadderLevel): Action =>
  (state, modes) =>
    remember({ wins: [...(winsOf(state) ?? []), nameOf(level)] })(state, modes);

/** Opens the next level, if the user has neither played yet nor chosen a puzzle in another mode. */
export const welcome: Action = (state, modes) => {
  // The history starts with the empty board as soon as the mode is shown.
  const isNew = isFirstVisit(state) && (sliceOf(state) as PlaySlice).history.length <= 1;
  const level = isNew && hasLadder(state) ? nextLevel(state) : undefined;
  return (level ? openLevel(level) : doNothing)(state, modes);
};
