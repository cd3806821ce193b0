import type { NumberName, Order } from '../../engine/local-settings.js';
import {
  NUMBER_NAMES,
  SELECTIONS,
  traitsOfMethod,
  usualLimit,
} from '../../engine/local-settings.js';
import type { Method } from '../../engine/types.js';
import type { Settings } from '../../engine/wasm/types.js';
import { resize, sequence, set, setSwitch } from '../../store/actions.js';
import { isFirstVisit } from '../../store/disclosure.js';
import type { Action } from '../../store/mode.js';
import { sliceOf } from '../../store/state.js';
import type { Choices, LocalSlice } from './spec.js';
import { changed, edit, localSpec, parentsOf, startOf, USUAL } from './spec.js';

/** Russell and Norvig's board with h = 17, transposed to one queen per row. */
const TEXTBOOK = [4, 5, 6, 3, 4, 5, 6, 5];

export const ownSettings = (method: Method): readonly NumberName[] =>
  traitsOfMethod(method).settings;

/**
 * Returns the run request. Other methods' settings are reset, so equal runs have equal requests.
 */
export function orderOf(slice: LocalSlice): Order {
  const {
    puzzle: { n },
    method,
    seed,
    limit = usualLimit(n, method),
  } = slice;
  const own = Object.fromEntries(ownSettings(method).map((name) => [name, slice[name]]));
  const start = startOf(slice);
  const parents = method === 'genetic' && parentsOf(slice);
  const isRoulette = method === 'genetic' && slice.selection === 'roulette';
  return {
    settings: {
      ...USUAL,
      ...own,
      ...(isRoulette && { selection: slice.selection }),
      ...(parents && { parents, population: parents.length }),
      n,
      method,
      seed,
      limit: Math.min(limit, traitsOfMethod(method).maxLimit),
    },
    start: start && Uint32Array.from(start),
  };
}

export const choose = (change: Partial<Choices>): Action =>
  edit((slice) => ({ ...changed(slice, change), range: undefined, held: undefined }));

const MAX_EARLIER_STARTS = 100;

const rememberStart: Action = edit(({ earlierStarts, start, seed, playhead: { step }, range }) => ({
  earlierStarts: [...earlierStarts, { start, seed, playhead: { step }, range }].slice(
    -MAX_EARLIER_STARTS,
  ),
}));

export const setStart = (start: number[]): Action => sequence(rememberStart, choose({ start }));

export const undoStart: Action = edit(({ earlierStarts }) => ({
  start: undefined,
  range: undefined,
  ...earlierStarts.at(-1),
  earlierStarts: earlierStarts.slice(0, -1),
}));

/** Saves a hand-made starting board for Undo, because no seed can regenerate it. */
const rememberOwnStart: Action = (state, modes) =>
  (sliceOf(state, 'local') as LocalSlice).start ? rememberStart(state, modes) : state;

export const newStart = ({ seed }: LocalSlice): Action =>
  sequence(rememberOwnStart, choose({ seed: (seed + 1) >>> 0, start: undefined }));

export const textbookStart: Action = sequence(resize(TEXTBOOK.length), setStart(TEXTBOOK));

/** The four boards of Russell and Norvig's figure. */
const TEXTBOOK_PARENTS = ['24748552', '32752411', '24415124', '32543213'];
/** With this seed, the first two boards are cut after their third digit, as in the figure. */
const TEXTBOOK_SEED = 660;

export const textbookPopulation: Action = sequence(
  resize(TEXTBOOK.length),
  choose({
    parents: TEXTBOOK_PARENTS.map((digits) => [...digits].map((digit) => Number(digit) - 1)),
    selection: 'roulette',
    mutation: USUAL.mutation,
    seed: TEXTBOOK_SEED,
  }),
  setSwitch('by-columns', true),
  set({ labels: 'one' }),
  edit({ card: 'population' }),
);

export function replayTrial(settings: Settings, seed: number): Action {
  const { n, method, limit, selection = SELECTIONS[0], parents, ...numbers } = settings;
  const own = Object.fromEntries(ownSettings(method).map((name) => [name, numbers[name]]));
  const chosenLimit = limit === usualLimit(n, method) ? undefined : limit;
  return sequence(
    rememberOwnStart,
    resize(n),
    choose({ ...own, method, seed, selection, parents, limit: chosenLimit, start: undefined }),
  );
}

/** With the default seed, the first step leaves its queen where it is. With this one, all move. */
const NEWCOMERS_SEED = 25;

export const welcome: Action = (state, modes) =>
  isFirstVisit(state) && !(sliceOf(state) as LocalSlice).start
    ? choose({ seed: NEWCOMERS_SEED })(state, modes)
    : state;

/** Whether a setting differs from its default. The seed does not count, as New start changes it. */
export function usesMoreOptions(slice: LocalSlice): boolean {
  const { initial } = localSpec;
  const isChanged = (name: keyof LocalSlice) => name !== 'seed' && slice[name] !== initial[name];
  const names = [...NUMBER_NAMES, 'method', 'limit', 'range', 'card'] as const;
  return names.some(isChanged) || slice.show.length > 0;
}
