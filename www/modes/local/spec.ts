import { attribute, field, positionAttribute } from '../../attributes/attribute.js';
import { oneOf, optional, RANGE, STEP_NUMBER, scalar } from '../../attributes/values.js';
import { MAX_SIZE, METHODS } from '../../engine/generated/constants.js';
import {
  MAX_LOCAL_SIZE,
  NUMBER_NAMES,
  NUMBERS,
  type NumberName,
  SELECTIONS,
} from '../../engine/local-settings.js';
import type { Method, Square } from '../../engine/types.js';
import type { Settings } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import { editor } from '../../store/actions.js';
import type { Attribute, ValueType } from '../../store/attribute.js';
import type { ModeSpec } from '../../store/mode.js';
import type { TimelineSlice } from '../../store/playhead.js';
import { emptyBoard } from '../../store/puzzle.js';
import { between, COLUMNS, LIMIT, PARENTS } from './values.js';

export const LANGUAGES = ['python', 'javascript'] as const;

/** Everything that determines a run, except the board size. */
export interface Choices extends Record<NumberName, number> {
  method: Method;
  start?: number[];
  selection: (typeof SELECTIONS)[number];
  /** The genetic algorithm's first generation. */
  parents?: number[][];
  /** Undefined for the default limit, which grows with the board. */
  limit?: number;
}

export interface LocalSlice extends TimelineSlice<undefined, never>, Choices {
  /** Undefined until one is chosen. */
  code?: (typeof LANGUAGES)[number];
  isUnfolded?: boolean;
  /** Where the queen that is being dragged would land. */
  held?: Square;
  /** The undo stack of starting boards, with the latest last. */
  earlierStarts: Pick<LocalSlice, 'start' | 'seed' | 'playhead' | 'range'>[];
  /** The settings whose trials are being compared. */
  compared: Settings[];
  /** The row whose histogram is shown, and the bar whose trials are listed. */
  opened?: { row: number; bar?: number };
}

export const edit = editor<LocalSlice>('local');

const START = { step: 0 };
/** In steps per second. Annealing takes many more steps than the other methods. */
const speedFor = (method: Method): number => (method === 'annealing' ? 5 : 1);

export const USUAL = Object.fromEntries(
  NUMBER_NAMES.map((name) => [name, NUMBERS[name].usual]),
) as Record<NumberName, number>;

export const startOf = ({ start, puzzle }: LocalSlice): number[] | undefined =>
  start?.length === puzzle.n ? start : undefined;

export const parentsOf = ({ parents, puzzle }: LocalSlice): number[][] | undefined =>
  parents?.[0]?.length === puzzle.n ? parents : undefined;

/** The speed follows the method, unless the user has chosen another. */
export function changed(slice: LocalSlice, change: Partial<Choices>): Partial<LocalSlice> {
  const { method = slice.method } = change;
  const speed = slice.speed === speedFor(slice.method) ? speedFor(method) : slice.speed;
  return { ...change, speed, playhead: START };
}

/** Defines a setting's attribute. A change resets the step, which is meaningless in another run. */
function setting<Key extends keyof Choices>(
  key: Key,
  type: ValueType<LocalSlice[Key]>,
  get = (slice: LocalSlice) => slice[key],
): Attribute<LocalSlice> {
  return attribute<LocalSlice, LocalSlice[Key]>(type, get, (value, slice) =>
    `${value}` === `${slice[key]}` ? {} : changed(slice, { [key]: value }),
  );
}

export const localSpec: ModeSpec<LocalSlice> = {
  title: message('mode-local'),
  initial: {
    puzzle: emptyBoard(),
    show: [],
    playhead: START,
    speed: 1,
    method: METHODS[0],
    selection: SELECTIONS[0],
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
    selection: setting('selection', scalar(oneOf(SELECTIONS), SELECTIONS[0])),
    parents: setting('parents', PARENTS, parentsOf),
    limit: setting('limit', LIMIT),
    range: field('range', RANGE),
    code: field('code', optional(scalar(oneOf(LANGUAGES), LANGUAGES[0]))),
    step: positionAttribute(STEP_NUMBER, START.step),
  },
  link: {
    always: ['n', 'method', 'seed', 'step'],
    ifSet: [...NUMBER_NAMES, 'start', 'selection', 'parents', 'limit', 'range', 'code'],
  },
  switches: ['by-columns'],
  panels: ['tools', 'chart', 'population', 'code', 'trials'],
  kept: ['speed', 'compared', 'opened', 'isUnfolded', 'earlierStarts'],

  withPuzzle: (slice, puzzle) =>
    puzzle.n === slice.puzzle.n
      ? { ...slice, puzzle }
      : {
          ...slice,
          puzzle,
          earlierStarts: [],
          start: undefined,
          parents: undefined,
          playhead: START,
          range: undefined,
        },
  // Keep a large board's run, such as a million queens, when another mode changes the size.
  holdsPuzzle: ({ puzzle }) => puzzle.n > MAX_SIZE,
};
