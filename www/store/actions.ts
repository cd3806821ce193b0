// The actions that every mode shares, and helpers for writing a mode's own actions.

import { MAX_COUNTED_UNASKED, MAX_SIZE } from '../engine/generated/constants.js';
import type { PuzzleData } from '../engine/wasm/types.js';
import { anchorAnnotation } from './annotation.js';
import type { Action, Handover, ModeSpec, Modes, Navigation } from './mode.js';
import { forgetMiss } from './playhead.js';
import { cropped, keyOf } from './puzzle.js';
import type { Memory } from './state.js';
import { type Slice, type State, sliceOf, switched, withSlice } from './state.js';

export const doNothing: Action = (state) => state;

export const NO_NAVIGATION: Navigation = {
  canStep: () => false,
  move: () => doNothing,
  toFirst: doNothing,
  toLast: doNothing,
};

export const sequence =
  (...actions: Action[]): Action =>
  (state, modes) =>
    actions.reduce((before, action) => action(before, modes), state);

export const set =
  (change: Partial<State>): Action =>
  (state) => ({ ...state, ...change });

/** Makes the actions that change one mode's slice. */
export type Editor<S extends Slice> = (change: Partial<S> | ((slice: S) => Partial<S>)) => Action;

export function editor<S extends Slice>(mode: string): Editor<S> {
  return (change) => (state) => {
    const slice = sliceOf(state, mode) as S;
    const changed = typeof change === 'function' ? change(slice) : change;
    return withSlice(state, mode, { ...slice, ...changed });
  };
}

export const specOf = (modes: Modes, mode: string): ModeSpec => modes[mode] as ModeSpec;

export const maxSizeIn = (modes: Modes, mode: string): number => modes[mode]?.maxSize ?? MAX_SIZE;

export function initialState(modes: Modes): State {
  const slices = Object.entries(modes).map(([name, { initial }]) => [name, initial] as const);
  return {
    mode: Object.keys(modes)[0] as string,
    slices: Object.fromEntries(slices),
    labels: 'index',
    theme: 'auto',
    lang: '',
    isLocked: false,
    isStatic: false,
    fields: {},
    playback: 'paused',
    problems: [],
    requests: [],
  };
}

/**
 * Precedes most user actions. Pauses playback, and clears half-typed numbers and the print target.
 */
export const interrupt: Action = sequence(
  anchorAnnotation,
  set({ playback: 'paused', draft: undefined, printTarget: undefined }),
  forgetMiss,
);

export const dismissNotices: Action = sequence(set({ problems: [], draft: undefined }), forgetMiss);

/** Turns a word of the `show` attribute on or off in the current mode. */
export const setSwitch =
  (word: string, isOn: boolean): Action =>
  (state) => {
    const slice = sliceOf(state);
    return withSlice(state, state.mode, { ...slice, show: switched(slice, word, isOn) });
  };

const markVisited: Action = (state) =>
  withSlice(state, state.mode, { ...sliceOf(state), wasVisited: true });

export const switchMode = (mode: string): Action =>
  sequence(
    interrupt,
    markVisited,
    set({ mode, isModeChosen: false, problems: [], cursor: undefined }),
  );

/** A heat map that was switched on for a small board must not start a long count on a large one. */
export function withoutCostlyHeat<S extends Slice>(slice: S, n: number): S {
  const isCostly = n !== slice.puzzle.n && n > MAX_COUNTED_UNASKED;
  return isCostly ? { ...slice, show: switched(slice, 'heat', false) } : slice;
}

function givePuzzle(state: State, modes: Modes, mode: string, puzzle: PuzzleData): State {
  const slice = withoutCostlyHeat(sliceOf(state, mode), puzzle.n);
  if (keyOf(slice.puzzle) === keyOf(puzzle) || puzzle.n > maxSizeIn(modes, mode)) return state;
  const changed = specOf(modes, mode).withPuzzle?.(slice, puzzle) ?? { ...slice, puzzle };
  return withSlice(state, mode, changed);
}

/** Copies the current puzzle to the other modes, except those that keep their own. */
export const sharePuzzle: Action = (state, modes) => {
  const { puzzle } = sliceOf(state);
  const takes = (mode: string) => !specOf(modes, mode).holdsPuzzle?.(sliceOf(state, mode));
  return Object.keys(modes)
    .filter(takes)
    .reduce((before, mode) => givePuzzle(before, modes, mode, puzzle), state);
};

/**
 * Wraps a user action that may change the current puzzle, and shares the change with other modes.
 */
export const editingPuzzle =
  (action: Action): Action =>
  (before, modes) => {
    const state = action(before, modes);
    const isSame = keyOf(sliceOf(before).puzzle) === keyOf(sliceOf(state).puzzle);
    const isResize = sliceOf(before).puzzle.n !== sliceOf(state).puzzle.n;
    const uncropped = isResize ? state.uncropped : undefined;
    return isSame ? state : sharePuzzle({ ...state, uncropped, problems: [] }, modes);
  };

export const setPuzzle = (puzzle: PuzzleData): Action =>
  editingPuzzle((state, modes) => givePuzzle(state, modes, state.mode, puzzle));

/**
 * Resizes the board. Pins and blocks that no longer fit are restored when the board grows again.
 */
export const resize =
  (n: number): Action =>
  (state, modes) => {
    const { puzzle } = sliceOf(state);
    if (n === puzzle.n) return state;
    const { uncropped: before = puzzle } = state;
    const uncropped = keyOf(cropped(before, puzzle.n)) === keyOf(puzzle) ? before : puzzle;
    return setPuzzle(cropped(uncropped, n))({ ...state, uncropped, cursor: undefined }, modes);
  };

/**
 * Returns an action that opens a board or a program in another mode, without changing the other
 * modes. Returns undefined if that mode cannot use it.
 */
export function handOver(
  state: State,
  modes: Modes,
  mode: string,
  what: Handover,
): Action | undefined {
  const slice = sliceOf(state, mode);
  const n = 'puzzle' in what ? what.puzzle.n : slice.puzzle.n;
  const received = specOf(modes, mode).receive?.(withoutCostlyHeat(slice, n), what);
  return received && sequence(switchMode(mode), (state) => withSlice(state, mode, received));
}

/** Adds to what the page remembers between visits. In an embed it does nothing. */
export const remember =
  (change: Memory): Action =>
  (state) => ({ ...state, memory: state.memory && { ...state.memory, ...change } });
