import { attribute, field, positionAttribute } from '../../attributes/attribute.js';
import { oneOf, optional, RANGE, STEP_NUMBER, scalar } from '../../attributes/values.js';
import { traitsOf } from '../../engine/algorithms.js';
import { ALGORITHMS } from '../../engine/generated/constants.js';
import type { Algorithm, Square } from '../../engine/types.js';
import type { Pointer, Target, TracePoint } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import { editor } from '../../store/actions.js';
import type { ModeSpec } from '../../store/mode.js';
import type { Range } from '../../store/numbers.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../store/options.js';
import type { TimelineSlice } from '../../store/playhead.js';
import { emptyBoard, isEmptyBoard, keyOf } from '../../store/puzzle.js';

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

/** Equal for two searches if they take the same steps, so that a step's number carries over. */
export function sequenceOf(slice: SearchSlice): string {
  const { board, algorithm } = searchOf(slice);
  const order = traitsOf(algorithm).triesEverySquare ? 'every square' : algorithm;
  return `${isEmptyBoard(board) ? board.n : keyOf(board)} ${order}`;
}

export const searchSpec: ModeSpec<SearchSlice> = {
  title: message('mode-search'),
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
    step: {
      ...positionAttribute<SearchSlice>(STEP_NUMBER, START.step),
      isWork: ({ show }) => show.includes('predict'),
    },
  },
  link: { always: ['n', 'algorithm', 'step'], ifSet: ['range', 'code', 'pinned', 'blocked'] },
  switches: ['compare', 'given', 'lines', 'first', 'predict'],
  panels: ['tools', 'code', 'calls', 'variables', 'tree', 'compare'],
  kept: ['speed', 'measure', 'bookmarks', 'line', 'exercises'],

  withPuzzle: (slice, puzzle) =>
    sequenceOf({ ...slice, puzzle }) === sequenceOf(slice)
      ? { ...slice, puzzle }
      : { ...slice, puzzle, playhead: START, range: undefined },
};
