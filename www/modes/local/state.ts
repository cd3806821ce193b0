import { editor, inTurn, resize } from '../../core/actions.js';
import { type Attribute, attribute, field } from '../../core/attribute.js';
import type { Action, ModeLogic } from '../../core/mode.js';
import { emptyBoard } from '../../core/puzzle.js';
import { sliceOf } from '../../core/state.js';
import { position, type TimelineSlice } from '../../core/timeline.js';
import { oneOf, optional, RANGE, STEP_NUMBER, scalar, type ValueType } from '../../core/values.js';
import { MAX_SIZE, METHODS } from '../../engine/generated/constants.js';
import {
  MAX_LOCAL_SIZE,
  NUMBER_NAMES,
  NUMBERS,
  type NumberName,
  type Order,
  traitsOfMethod,
  usualLimit,
} from '../../engine/local-settings.js';
import type { Method, Square } from '../../engine/types.js';
import type { Settings } from '../../engine/wasm.js';
import { between, COLUMNS, LIMIT } from './values.js';

export const LANGUAGES = ['python', 'javascript'] as const;

/** All that decides a run, but for the size. */
interface Choices extends Record<NumberName, number> {
  method: Method;
  start?: number[];
  /** Undefined for the usual one, which grows with the board. */
  limit?: number;
}

export interface LocalSlice extends TimelineSlice<undefined, never>, Choices {
  /** Undefined until one is chosen. */
  code?: (typeof LANGUAGES)[number];
  isUnfolded?: boolean;
  /** Where the queen who is being dragged would land. */
  held?: Square;
  /** What Undo goes back to, with the latest last. */
  earlierStarts: Pick<LocalSlice, 'start' | 'seed' | 'playhead' | 'range'>[];
  /** The settings whose trials stand side by side. */
  compared: Settings[];
  /** Which of them has its histogram on show, and which bar of that its trials. */
  opened?: { row: number; bar?: number };
}

export const edit = editor<LocalSlice>('local');

const START = { step: 0 };
/** Russell and Norvig's board with h = 17, with a queen to a row. */
const TEXTBOOK = [4, 5, 6, 3, 4, 5, 6, 5];
/** In steps a second. Annealing takes many more steps than the others. */
const speedFor = (method: Method): number => (method === 'annealing' ? 5 : 1);

const USUAL = Object.fromEntries(NUMBER_NAMES.map((name) => [name, NUMBERS[name].usual])) as Record<
  NumberName,
  number
>;

export const ownSettings = (method: Method): readonly NumberName[] =>
  traitsOfMethod(method).settings;

const startOf = ({ start, puzzle }: LocalSlice): number[] | undefined =>
  start?.length === puzzle.n ? start : undefined;

/** Another method's settings are at their defaults, so that equal runs have equal orders. */
export function orderOf(slice: LocalSlice): Order {
  const {
    puzzle: { n },
    method,
    seed,
    limit = usualLimit(n, method),
  } = slice;
  const own = Object.fromEntries(ownSettings(method).map((name) => [name, slice[name]]));
  const start = startOf(slice);
  return {
    settings: {
      ...USUAL,
      ...own,
      n,
      method,
      seed,
      limit: Math.min(limit, traitsOfMethod(method).maxLimit),
    },
    start: start && Uint32Array.from(start),
  };
}

/** The speed follows the method, unless the user has chosen another. */
function changed(slice: LocalSlice, change: Partial<Choices>): Partial<LocalSlice> {
  const { method = slice.method } = change;
  const speed = slice.speed === speedFor(slice.method) ? speedFor(method) : slice.speed;
  return { ...change, speed, playhead: START };
}

export const choose = (change: Partial<Choices>): Action =>
  edit((slice) => ({ ...changed(slice, change), range: undefined, held: undefined }));

const MAX_EARLIER_STARTS = 100;

const rememberStart: Action = edit(({ earlierStarts, start, seed, playhead: { step }, range }) => ({
  earlierStarts: [...earlierStarts, { start, seed, playhead: { step }, range }].slice(
    -MAX_EARLIER_STARTS,
  ),
}));

export const setStart = (start: number[]): Action => inTurn(rememberStart, choose({ start }));

export const undoStart: Action = edit(({ earlierStarts }) => ({
  start: undefined,
  range: undefined,
  ...earlierStarts.at(-1),
  earlierStarts: earlierStarts.slice(0, -1),
}));

/** A start that was made by hand cannot be drawn again. */
const rememberOwnStart: Action = (state, modes) =>
  (sliceOf(state, 'local') as LocalSlice).start ? rememberStart(state, modes) : state;

export const newStart = ({ seed }: LocalSlice): Action =>
  inTurn(rememberOwnStart, choose({ seed: (seed + 1) >>> 0, start: undefined }));

export const textbookStart: Action = inTurn(resize(TEXTBOOK.length), setStart(TEXTBOOK));

export function replayTrial({ n, method, limit, ...numbers }: Settings, seed: number): Action {
  const own = Object.fromEntries(ownSettings(method).map((name) => [name, numbers[name]]));
  const chosenLimit = limit === usualLimit(n, method) ? undefined : limit;
  return inTurn(
    rememberOwnStart,
    resize(n),
    choose({ ...own, method, seed, limit: chosenLimit, start: undefined }),
  );
}

/** A step of one run means nothing in another. */
function setting<Key extends keyof Choices>(
  key: Key,
  type: ValueType<LocalSlice[Key]>,
  get = (slice: LocalSlice) => slice[key],
): Attribute<LocalSlice> {
  return attribute<LocalSlice, LocalSlice[Key]>(type, get, (value, slice) =>
    `${value}` === `${slice[key]}` ? {} : changed(slice, { [key]: value }),
  );
}

export const rules: Omit<ModeLogic<LocalSlice>, 'derive'> = {
  initial: {
    puzzle: emptyBoard(),
    show: [],
    playhead: START,
    speed: 1,
    method: METHODS[0],
    earlierStarts: [],
    compared: [],
    card: 'chart',
    ...USUAL,
  },
  maxSize: MAX_LOCAL_SIZE,
  attributes: {
    method: setting('method', scalar<Method>(oneOf(METHODS), METHODS[0])),
    ...Object.fromEntries(
      NUMBER_NAMES.map((name) => [
        name,
        setting(name, scalar<number>(between(NUMBERS[name]), USUAL[name])),
      ]),
    ),
    start: setting('start', COLUMNS, startOf),
    limit: setting('limit', LIMIT),
    range: field('range', RANGE),
    code: field('code', optional(scalar(oneOf(LANGUAGES), LANGUAGES[0]))),
    step: position(STEP_NUMBER, START.step),
  },
  link: {
    always: ['n', 'method', 'seed', 'step'],
    ifSet: [...NUMBER_NAMES, 'start', 'limit', 'range', 'code'],
  },
  switches: ['by-columns'],
  panels: ['tools', 'chart', 'population', 'code', 'trials'],
  kept: ['speed', 'clip', 'compared', 'opened', 'isUnfolded', 'earlierStarts'],

  withPuzzle: (slice, puzzle) =>
    puzzle.n === slice.puzzle.n
      ? { ...slice, puzzle }
      : {
          ...slice,
          puzzle,
          earlierStarts: [],
          start: undefined,
          playhead: START,
          range: undefined,
        },
  // A run for a million queens is not given up for a look at eight in another mode.
  holdsPuzzle: ({ puzzle }) => puzzle.n > MAX_SIZE,
};
