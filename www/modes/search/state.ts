import { editor } from '../../core/actions.js';
import { attribute, field } from '../../core/attribute.js';
import type { Action, ModeLogic } from '../../core/mode.js';
import type { Range } from '../../core/numbers.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../core/options.js';
import { emptyBoard, isEmptyBoard, keyOf } from '../../core/puzzle.js';
import { switched } from '../../core/state.js';
import { position, type TimelineSlice } from '../../core/timeline.js';
import { oneOf, optional, RANGE, STEP_NUMBER, scalar } from '../../core/values.js';
import { ALGORITHMS } from '../../engine/generated/constants.js';
import { traitsOf } from '../../engine/tracing.js';
import type { Algorithm, Square } from '../../engine/types.js';
import type { Pointer, Target, TracePoint } from '../../engine/wasm.js';

export const MEASURES = ['tried', 'placed', 'checks'] as const;
export type Measure = (typeof MEASURES)[number];

/** A place in the search that is not named by its number. */
export type Goal = Exclude<Target, { step: number } | 'end'>;

/** A student's way through the moves that were to be predicted. */
export interface Exercise {
  /** Where it began, and then the step of each move. */
  steps: number[];
  /** The steps from which the next move was not found at the first try. */
  missed: number[];
  /** How the latest try went. A wrong guess without a square was to backtrack. */
  latest?: { outcome: 'right' | 'shown' | 'wrong'; guess?: Square };
}

export interface SearchSlice extends TimelineSlice<TracePoint, Goal> {
  algorithm: Algorithm;
  /** Undefined until one is chosen. */
  code?: CodeLanguage;
  /** What the comparison's charts show. */
  measure: Measure;
  /** Where the user left each other sequence of steps, by `sequenceOf`. */
  bookmarks: Record<string, { step: number; range?: Range }>;
  /** Which of a step's lines is on show; -1 is the last. It holds for the step that `at` names. */
  line?: { index: number; at: string };
  /** It holds for one step or line only, which `at` names. */
  pointing?: { pointer: Pointer; at: string };
  /** By `keyOfSearch`. One goes on whenever the search is on its latest step. */
  exercises: Record<string, Exercise>;
}

export const edit = editor<SearchSlice>('search');

const START = { step: 0 };
const DEFAULT_ALGORITHM = 'flags';

/** The search on show, at its step 0. */
export const searchOf = ({ puzzle, algorithm, show }: SearchSlice): TracePoint => ({
  board: show.includes('given') ? puzzle : emptyBoard(puzzle.n),
  algorithm,
  stopsAtFirst: show.includes('first'),
});

export const keyOfSearch = ({ board, algorithm, stopsAtFirst }: TracePoint): string =>
  `${keyOf(board)} ${algorithm} ${stopsAtFirst}`;

/** It begins afresh wherever anything but a move has taken the search. */
export function exerciseOf(slice: SearchSlice): Exercise {
  const { step } = slice.playhead;
  const kept = slice.exercises[keyOfSearch(searchOf(slice))];
  return kept?.steps.at(-1) === step ? kept : { steps: [step], missed: [] };
}

export const setExercise = (exercise: Exercise): Action =>
  edit((slice) => ({
    exercises: { ...slice.exercises, [keyOfSearch(searchOf(slice))]: exercise },
  }));

/** Equal for two searches if they take the same steps, so that a step's number carries over. */
function sequenceOf(slice: SearchSlice): string {
  const { board, algorithm } = searchOf(slice);
  const order = traitsOf(algorithm).triesEverySquare ? 'every square' : algorithm;
  return `${isEmptyBoard(board) ? board.n : keyOf(board)} ${order}`;
}

/** Goes to the place at which the other search was left. */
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

/**
 * The steps after the first solution differ, so the place among them is remembered.
 * @param solutionStep that solution's, if the search on show has stopped at it
 */
export const setFirst = (isOn: boolean, solutionStep?: number): Action =>
  edit((slice) => {
    const { playhead, bookmarks } = slice;
    const [show, name] = [switched(slice, 'first', isOn), `${sequenceOf(slice)} to the end`];
    if (isOn) return { show, bookmarks: { ...bookmarks, [name]: { step: playhead.step } } };
    if (solutionStep === undefined) return { show };
    return { show, playhead: { step: Math.max(solutionStep, bookmarks[name]?.step ?? 0) } };
  });

export const rules: Omit<ModeLogic<SearchSlice>, 'derive'> = {
  initial: {
    puzzle: emptyBoard(),
    show: [],
    playhead: START,
    speed: 1,
    algorithm: DEFAULT_ALGORITHM,
    measure: 'checks',
    bookmarks: {},
    exercises: {},
  },
  attributes: {
    algorithm: attribute<SearchSlice, Algorithm>(
      scalar<Algorithm>(oneOf(ALGORITHMS), DEFAULT_ALGORITHM),
      (slice) => slice.algorithm,
      (algorithm, slice) =>
        sequenceOf({ ...slice, algorithm }) === sequenceOf(slice)
          ? { algorithm }
          : { algorithm, playhead: START },
    ),
    range: field('range', RANGE),
    code: field('code', optional(scalar(oneOf(CODE_LANGUAGES), CODE_LANGUAGES[0]))),
    step: position(STEP_NUMBER, START.step),
  },
  link: { always: ['n', 'algorithm', 'step'], ifSet: ['range', 'code', 'pinned', 'blocked'] },
  switches: ['compare', 'given', 'lines', 'first', 'predict'],
  panels: ['tools', 'code', 'calls', 'variables', 'tree', 'compare'],
  kept: ['speed', 'clip', 'measure', 'bookmarks', 'line', 'exercises'],

  withPuzzle: (slice, puzzle) =>
    sequenceOf({ ...slice, puzzle }) === sequenceOf(slice)
      ? { ...slice, puzzle }
      : { ...slice, puzzle, playhead: START, range: undefined },

  isStepWork: ({ show }) => show.includes('predict'),

  asChallenge: (slice) =>
    slice.show.includes('predict')
      ? { ...slice, playhead: { step: exerciseOf(slice).steps[0] ?? 0 } }
      : undefined,
};
