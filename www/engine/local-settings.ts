// The settings of local search: their defaults and limits, for the functions and for the page.

import { checkArray, checkChoice, checkNumber, checkSize, isObject, mustBe } from './arguments.js';
import { METHOD_TRAITS, METHODS } from './generated/constants.js';
import type { Method } from './types.js';
import type { Settings } from './wasm.js';

export const MAX_LOCAL_SIZE: number = Math.max(...METHOD_TRAITS.map(({ maxSize }) => maxSize));

export const NUMBERS = {
  seed: { min: 0, max: 2 ** 32 - 1, usual: 1, isWhole: true },
  sideways: { min: 0, max: 1_000_000, usual: 0, isWhole: true },
  restarts: { min: 0, max: 100_000, usual: 0, isWhole: true },
  temperature: { min: 0, max: 1000, usual: 2, isWhole: false },
  cooling: { min: 0, max: 1, usual: 0.99, isWhole: false },
  population: { min: 2, max: 1000, usual: 100, isWhole: true },
  mutation: { min: 0, max: 1, usual: 0.8, isWhole: false },
} as const;

export type NumberName = keyof typeof NUMBERS;
export const NUMBER_NAMES = Object.keys(NUMBERS) as NumberName[];

const KEYS = ['method', 'start', 'limit', 'runs', ...NUMBER_NAMES];
const STEPS_PER_ROW = 1000;

export const traitsOfMethod = (method: Method) =>
  METHOD_TRAITS[METHODS.indexOf(method)] as (typeof METHOD_TRAITS)[number];

export const usualLimit = (n: number, method: Method): number =>
  Math.min(STEPS_PER_ROW * n, traitsOfMethod(method).maxLimit);

/** A run as the engine takes it. */
export interface Order {
  settings: Settings;
  start?: Uint32Array;
}

export function checkOrder(size: unknown, given: unknown): Order {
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
  return { settings: { n, method, limit, ...Object.fromEntries(numbers) }, start };
}

/** A column for each row, of a board with from `min` to `max` rows. */
export function checkQueens(name: string, value: unknown, min: number, max: number): Uint32Array {
  const allowed = `an array of ${min === max ? max : `${min} to ${max}`} columns`;
  const list = checkArray(name, allowed, value);
  const n = list.length;
  if (n < min || n > max) throw new RangeError(mustBe(name, allowed, value));
  const queens = new Uint32Array(n);
  for (let row = 0; row < n; row++) {
    const col = list[row];
    // Only a bad one is worth the time that its name takes.
    if (typeof col !== 'number' || col !== col >>> 0 || col >= n)
      checkNumber(`${name}[${row}]`, col, { min: 0, max: n - 1, isWhole: true });
    queens[row] = col as number;
  }
  return queens;
}
