// Local search: one run, or many.

import { METHODS } from '../engine/generated/constants.js';
import { runToEnd, runTrials } from '../engine/local.js';
import type { Order } from '../engine/local-settings.js';
import {
  MAX_LOCAL_SIZE,
  NUMBER_NAMES,
  NUMBERS,
  SELECTIONS,
  traitsOfMethod,
  usualLimit,
} from '../engine/local-settings.js';
import type { Job, LocalResult, Method, Settings, Trial } from '../engine/types.js';
import { searchWasm } from '../engine/wasm/search.js';
import type { LocalReport } from '../engine/wasm/types.js';
import { checkArray, checkChoice, checkNumber, checkSize, isObject, mustBe } from './arguments.js';
import { runJob } from './job.js';

const MAX_RUNS = 100_000;

/**
 * Counts the pairs of queens that attack each other, even if another queen is between them.
 * @param columns the queen's column in each row
 */
export function countAttacks(columns: number[]): number {
  return searchWasm().countAttacks(checkQueens('columns', columns, 1, MAX_LOCAL_SIZE));
}

/** Runs a local search once. The same settings always give the same result. */
export async function localSearch(
  n: number,
  settings: Settings = {},
  job: Job = {},
): Promise<LocalResult> {
  const order = checkOrder(n, settings);
  return runJob(job, async (job) => {
    const onReport = ({ steps }: LocalReport) =>
      job.onProgress?.(steps / (order.settings.limit + 1));
    const { pause, attacks, steps } = await runToEnd(order, false, job, onReport);
    // Array.from takes ten times as long.
    const queens = new Array<number>(n);
    for (let row = 0; row < n; row++) queens[row] = pause.queens[row] as number;
    return { solved: attacks === 0, queens, attacks, steps };
  });
}

/**
 * Runs `runs` searches, with consecutive seeds starting at `settings.seed`. To reproduce one, pass
 * its seed to `localSearch`.
 */
export async function trials(
  n: number,
  settings: Settings & { runs: number },
  job: Job = {},
): Promise<Trial[]> {
  const order = checkOrder(n, settings);
  const runs = checkSize('settings.runs', settings.runs, MAX_RUNS);
  return runJob(job, (job) => runTrials(order, runs, job));
}

const KEYS = ['method', 'start', 'limit', 'runs', 'selection', 'parents', ...NUMBER_NAMES];

function checkOrder(size: unknown, given: unknown): Order {
  if (!isObject(given)) throw new TypeError(mustBe('settings', 'an object', given));
  for (const key of Object.keys(given)) checkChoice('each key of settings', key, KEYS);
  const { method = METHODS[0] } = given as { method?: Method };
  checkChoice('settings.method', method, METHODS);
  const { maxSize, maxLimit } = traitsOfMethod(method);
  const advice = maxSize < MAX_LOCAL_SIZE ? `; '${METHODS[0]}' takes larger boards` : '';
  const n = checkSize('n', size, maxSize, advice);
  const setting = (name: string, usual: number) =>
    given[name] === undefined ? usual : given[name];
  const numbers = Object.entries(NUMBERS).map(([name, bounds]) => [
    name,
    checkNumber(`settings.${name}`, setting(name, bounds.usual), bounds),
  ]);
  const limit = checkNumber('settings.limit', setting('limit', usualLimit(n, method)), {
    min: 0,
    max: maxLimit,
    isWhole: true,
  });
  const start =
    given.start === undefined ? undefined : checkQueens('settings.start', given.start, n, n);
  const { selection = SELECTIONS[0] } = given;
  checkChoice('settings.selection', selection, SELECTIONS);
  const generation = given.parents === undefined ? {} : checkParents(given.parents, n);
  return {
    settings: { n, method, limit, selection, ...Object.fromEntries(numbers), ...generation },
    start,
  };
}

function checkParents(value: unknown, n: number): { parents: number[][]; population: number } {
  const { min, max } = NUMBERS.population;
  const allowed = `an array of ${min} to ${max} boards`;
  const boards = checkArray('settings.parents', allowed, value);
  if (boards.length < min || boards.length > max)
    throw new RangeError(mustBe('settings.parents', allowed, value));
  const parents = Array.from(boards, (board, at) => [
    ...checkQueens(`settings.parents[${at}]`, board, n, n),
  ]);
  return { parents, population: parents.length };
}

/** Validates an array with one column for each row, for a board of `min` to `max` rows. */
function checkQueens(name: string, value: unknown, min: number, max: number): Uint32Array {
  const allowed = `an array of ${min === max ? max : `${min} to ${max}`} columns`;
  const list = checkArray(name, allowed, value);
  const n = list.length;
  if (n < min || n > max) throw new RangeError(mustBe(name, allowed, value));
  const queens = new Uint32Array(n);
  for (let row = 0; row < n; row++) {
    const col = list[row];
    // Building the entry's name is slow, so do it only for an invalid entry.
    if (typeof col !== 'number' || col !== col >>> 0 || col >= n)
      checkNumber(`${name}[${row}]`, col, { min: 0, max: n - 1, isWhole: true });
    queens[row] = col as number;
  }
  return queens;
}
