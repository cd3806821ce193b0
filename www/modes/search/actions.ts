import type { Algorithm } from '../../engine/types.js';
import type { TracePoint } from '../../engine/wasm/types.js';
import { isFirstVisit } from '../../store/disclosure.js';
import type { Action } from '../../store/mode.js';
import { emptyBoard, keyOf } from '../../store/puzzle.js';
import { switched } from '../../store/state.js';
import type { Exercise, SearchSlice } from './spec.js';
import { edit, searchOf, sequenceOf } from './spec.js';

export const keyOfSearch = ({ board, algorithm, stopsAtFirst }: TracePoint): string =>
  `${keyOf(board)} ${algorithm} ${stopsAtFirst}`;

/** Returns the saved exercise, or a new one if anything but a prediction has changed the step. */
export function exerciseOf(slice: SearchSlice): Exercise {
  const { step } = slice.playhead;
  const kept = slice.exercises[keyOfSearch(searchOf(slice))];
  return kept?.steps.at(-1) === step ? kept : { steps: [step], missed: [] };
}

export const setExercise = (exercise: Exercise): Action =>
  edit((slice) => ({
    exercises: { ...slice.exercises, [keyOfSearch(searchOf(slice))]: exercise },
  }));

/** Switches to another search, and restores the step at which the user left it. */
function switchSearch(slice: SearchSlice, change: Partial<SearchSlice>): Partial<SearchSlice> {
  const { playhead, range } = slice;
  const bookmarks = { ...slice.bookmarks, [sequenceOf(slice)]: { step: playhead.step, range } };
  const bookmark = bookmarks[sequenceOf({ ...slice, ...change })];
  return { ...change, bookmarks, playhead: { step: bookmark?.step ?? 0 }, range: bookmark?.range };
}

export const chooseAlgorithm = (algorithm: Algorithm): Action =>
  edit((slice) => switchSearch(slice, { algorithm }));

export const setGiven = (isOn: boolean): Action =>
  edit((slice) => switchSearch(slice, { show: switched(slice, 'given', isOn) }));

export const setByColumns = (isOn: boolean): Action =>
  edit((slice) => switchSearch(slice, { show: switched(slice, 'by-columns', isOn) }));

/**
 * Sets whether the search stops at the first solution. The steps after that solution differ between
 * the two settings, so the position in the full search is bookmarked.
 * @param solutionStep the first solution's step, if the current search has stopped at it
 */
export const setFirst = (isOn: boolean, solutionStep?: number): Action =>
  edit((slice) => {
    const { playhead, bookmarks } = slice;
    const [show, name] = [switched(slice, 'first', isOn), `${sequenceOf(slice)} to the end`];
    if (isOn) return { show, bookmarks: { ...bookmarks, [name]: { step: playhead.step } } };
    if (solutionStep === undefined) return { show };
    return { show, playhead: { step: Math.max(solutionStep, bookmarks[name]?.step ?? 0) } };
  });

const NEWCOMERS_SIZE = 4;

/** A first visit opens on a board whose search is short, unless the user has chosen a puzzle. */
export const welcome: Action = (state, modes) =>
  isFirstVisit(state)
    ? edit({ puzzle: emptyBoard(NEWCOMERS_SIZE), playhead: { step: 0 }, speed: 2 })(state, modes)
    : state;
