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
import { sorted } from '../../store/squares.js';

export const MEASURES = ['tried', 'placed', 'checks'] as const;
export type Measure = (typeof MEASURES)[number];

/** A place in the search that is not named by its number. */
export type Goal = Exclude<Target, { step: number } | 'end'>;

/** A student's progress through the prediction exercise. */
export interface Exercise {
  /** The starting step, followed by the step of each move. */
  steps: number[];
  /** The steps at which the next move was not predicted correctly on the first try. */
  missed: number[];
  /** The result of the latest try. A wrong guess without a square was a guess to backtrack. */
  latest?: { outcome: 'right' | 'shown' | 'wrong'; guess?: Square };
}

export interface SearchSlice extends TimelineSlice<TracePoint, Goal> {
  algorithm: Algorithm;
  /** Undefined until one is chosen. */
  code?: CodeLanguage;
  /** What the comparison's charts show. */
  measure: Measure;
  /** Where the user left each of the other searches, keyed by `sequenceOf`. */
  bookmarks: Record<string, { step: number; range?: Range }>;
  /**
   * The current line's index in the step (-1 is the last). Valid only for the step named by `at`.
   */
  line?: { index: number; at: string };
  /** What the user is pointing at. Valid only for the step or line named by `at`. */
  pointing?: { pointer: Pointer; at: string };
  /** Keyed by `keyOfSearch`. An exercise resumes whenever the search is at its latest step. */
  exercises: Record<string, Exercise>;
}

export const edit = editor<SearchSlice>('search');

const START = { step: 0 };
const DEFAULT_ALGORITHM = 'flags';

/** Returns the current search, at step 0. To fill columns, it runs on the transposed board. */
export function searchOf({ puzzle, algorithm, show }: SearchSlice): TracePoint {
  const { n, pinned, blocked } = show.includes('given') ? puzzle : emptyBoard(puzzle.n);
  const orient = (squares: Square[]) =>
    show.includes('by-columns') ? sorted(squares.map(([row, col]) => [col, row])) : squares;
  const board = { n, pinned: orient(pinned), blocked: orient(blocked) };
  return { board, algorithm, stopsAtFirst: show.includes('first') };
}

/**
 * Returns a key that is equal for searches with the same steps, so a step number can carry over.
 */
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
  switches: ['compare', 'given', 'lines', 'first', 'predict', 'by-columns'],
  panels: ['tools', 'code', 'calls', 'variables', 'tree', 'compare'],
  kept: ['speed', 'measure', 'bookmarks', 'line', 'exercises'],

  withPuzzle: (slice, puzzle) =>
    sequenceOf({ ...slice, puzzle }) === sequenceOf(slice)
      ? { ...slice, puzzle }
      : { ...slice, puzzle, playhead: START, range: undefined },
};
