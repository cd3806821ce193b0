// The settings of local search: their defaults and limits, for the functions and for the page.

import { METHOD_TRAITS, METHODS } from './generated/constants.js';
import type { Method } from './types.js';
import type { Settings } from './wasm/types.js';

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

export const SELECTIONS = ['tournament', 'roulette'] as const;

const STEPS_PER_ROW = 1000;

export const traitsOfMethod = (method: Method) =>
  METHOD_TRAITS[METHODS.indexOf(method)] as (typeof METHOD_TRAITS)[number];

export const usualLimit = (n: number, method: Method): number =>
  Math.min(STEPS_PER_ROW * n, traitsOfMethod(method).maxLimit);

/** The input for one run of local search. */
export interface Order {
  settings: Settings;
  start?: Uint32Array;
}
