import { editor } from '../../core/actions.js';
import { attribute, field } from '../../core/attribute.js';
import type { Action, ModeLogic } from '../../core/mode.js';
import type { Range } from '../../core/numbers.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../core/options.js';
import { emptyBoard } from '../../core/puzzle.js';
import { position, type TimelineSlice } from '../../core/timeline.js';
import { oneOf, optional, RANGE, STEP_NUMBER, scalar } from '../../core/values.js';
import { ALGORITHMS, ALGORITHMS_THAT_TRY_EVERY_SQUARE } from '../../engine/generated/constants.js';
import type { Algorithm } from '../../engine/types.js';
import type { Pointer, Target, TracePoint } from '../../engine/wasm.js';

export const MEASURES = ['tried', 'placed', 'checks'] as const;
export type Measure = (typeof MEASURES)[number];

/** A place in the search that is not named by its number. */
export type Goal = Exclude<Target, { step: number } | 'end'>;

export interface SearchSlice extends TimelineSlice<TracePoint, Goal> {
  algorithm: Algorithm;
  /** Undefined until one is chosen. */
  code?: CodeLanguage;
  /** What the comparison's charts show. */
  measure: Measure;
  /** Where the user left each other sequence of steps, by `sequenceOf`. */
  bookmarks: Record<string, { step: number; range?: Range }>;
  /** It holds for one step only, which `at` names. */
  pointing?: { pointer: Pointer; at: string };
  /** The room for the tree, once it has been laid out. */
  plot?: { width: number; height: number };
}

export const edit = editor<SearchSlice>('search');

const START = { step: 0 };
const DEFAULT_ALGORITHM = 'flags';

/** Equal for two searches if they take the same steps, so that a step's number carries over. */
function sequenceOf(n: number, algorithm: Algorithm): string {
  const triesAll = ALGORITHMS_THAT_TRY_EVERY_SQUARE.some((each) => each === algorithm);
  return `${n} ${triesAll ? 'every square' : algorithm}`;
}

export const chooseAlgorithm = (algorithm: Algorithm): Action =>
  edit((slice) => {
    const { puzzle, playhead, range } = slice;
    const left = { [sequenceOf(puzzle.n, slice.algorithm)]: { step: playhead.step, range } };
    const bookmarks = { ...slice.bookmarks, ...left };
    const bookmark = bookmarks[sequenceOf(puzzle.n, algorithm)];
    return {
      algorithm,
      bookmarks,
      playhead: { step: bookmark?.step ?? 0 },
      range: bookmark?.range,
    };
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
  },
  attributes: {
    algorithm: attribute<SearchSlice, Algorithm>(
      scalar<Algorithm>(oneOf(ALGORITHMS), DEFAULT_ALGORITHM),
      (slice) => slice.algorithm,
      (algorithm, { puzzle: { n }, algorithm: before }) =>
        sequenceOf(n, algorithm) === sequenceOf(n, before)
          ? { algorithm }
          : { algorithm, playhead: START },
    ),
    range: field('range', RANGE),
    code: field('code', optional(scalar(oneOf(CODE_LANGUAGES), CODE_LANGUAGES[0]))),
    step: position(STEP_NUMBER, START.step),
  },
  link: { always: ['n', 'algorithm', 'step'], ifSet: ['range', 'code', 'pinned', 'blocked'] },
  switches: ['compare'],
  panels: ['tools', 'code', 'variables', 'tree', 'compare'],
  kept: ['speed', 'measure', 'bookmarks'],

  // The search ignores pins and blocks, so only another size is another search.
  withPuzzle: (slice, puzzle) =>
    puzzle.n === slice.puzzle.n
      ? { ...slice, puzzle }
      : { ...slice, puzzle, playhead: START, range: undefined },
};
