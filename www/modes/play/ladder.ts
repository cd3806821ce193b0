// A newcomer's way up: ever larger boards, with challenges between them.

import { doNothing } from '../../core/actions.js';
import type { Action, Scope, Task } from '../../core/mode.js';
import { emptyBoard, isEmptyBoard, keyOf } from '../../core/puzzle.js';
import { hasPanel, type State, sliceOf, switched } from '../../core/state.js';
import { challenge, type Recipe } from '../../engine/playing.js';
import type { Square } from '../../engine/types.js';
import { edit, type PlaySlice, recipeOf } from './state.js';

export interface Rung {
  n: number;
  recipe?: Recipe;
}

export const LADDER: Rung[] = [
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

/** Wins are stored under this name, so they outlast a change of the ladder's order. */
export const nameOf = ({ n, recipe }: Rung): string =>
  recipe ? `${n} ${recipe.clues} ${recipe.level} ${recipe.seed}` : `${n}`;

export const hasLadder = (state: State): boolean =>
  state.wins !== undefined && hasPanel(state, 'challenge');

export const challengeTask = (n: number, recipe: Recipe): Task<Square[]> => ({
  key: ['challenge', n, recipe.clues, recipe.level, recipe.seed],
  run: (job) => challenge(n, recipe, job),
});

/** The rung whose puzzle is on the board, however it got there. */
export function askLevel(slice: PlaySlice, state: State, scope: Scope): Rung | undefined {
  if (!state.wins) return undefined;
  const { puzzle } = slice;
  const known = slice.ordered ?? recipeOf(slice);
  const isOnBoard = ({ n, recipe }: Rung) => {
    if (known || isEmptyBoard(puzzle))
      return nameOf({ n, recipe }) === nameOf({ n, recipe: known });
    if (!recipe || puzzle[recipe.clues].length === 0) return false;
    const clues = scope.ask(challengeTask(n, recipe)).value;
    return clues && keyOf({ ...emptyBoard(n), [recipe.clues]: clues }) === keyOf(puzzle);
  };
  return LADDER.find((rung) => rung.n === puzzle.n && isOnBoard(rung));
}

/** The first that is still to be won after this one, or else before it. */
export function nextRung({ wins = [] }: State, after?: Rung): Rung | undefined {
  const start = after ? LADDER.indexOf(after) + 1 : 0;
  const ahead = [...LADDER.slice(start), ...LADDER.slice(0, start)];
  return ahead.find((rung) => rung !== after && !wins.includes(nameOf(rung)));
}

/** The other modes keep their puzzle. */
export const climbTo = ({ n, recipe }: Rung): Action =>
  edit((slice) => ({
    puzzle: emptyBoard(n),
    placed: [],
    pencil: undefined,
    ordered: recipe,
    isSettingUp: false,
    isPencilling: false,
    hints: slice.hints === 'on' ? 'asked' : slice.hints,
    show: slice.hints === 'on' ? switched(slice, 'attacks', true) : slice.show,
  }));

export const recordWin =
  (rung: Rung): Action =>
  (state) => ({ ...state, wins: [...(state.wins ?? []), nameOf(rung)] });

/** The ladder opens for whoever has neither played yet nor chosen a puzzle in another mode. */
export const welcome: Action = (state, modes) => {
  const { history, puzzle } = sliceOf(state) as PlaySlice;
  const isNew = history.length === 0 && keyOf(puzzle) === keyOf(emptyBoard());
  const rung = isNew && hasLadder(state) ? nextRung(state) : undefined;
  return (rung ? climbTo(rung) : doNothing)(state, modes);
};
