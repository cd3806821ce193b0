// Parses and formats the settings, for attributes and input fields.

import { mustBe, type Syntax } from '../../attributes/values.js';
import { MAX_SIZE, METHOD_TRAITS } from '../../engine/generated/constants.js';
import { NUMBERS } from '../../engine/local-settings.js';
import { message } from '../../locales/words.js';
import type { ValueType } from '../../store/attribute.js';
import { readFraction, readWholeNumber } from '../../store/numbers.js';

/** A longer list would not fit a link. */
const MAX_START = 1000;

export function between(bounds: { min: number; max: number; isWhole: boolean }): Syntax<number> {
  const { min, max, isWhole } = bounds;
  return {
    read(text) {
      const number = (isWhole ? readWholeNumber : readFraction)(text) ?? Number.NaN;
      return number >= min && number <= max ? Math.abs(number) : undefined;
    },
    allowed: message(isWhole ? 'allowed-between' : 'allowed-fraction', { min, max }),
  };
}

/** A column for each row, separated by spaces or commas, with or without brackets. */
export const COLUMNS: ValueType<number[] | undefined> = {
  parse(text, { name, n, report }) {
    if (!text?.trim()) return undefined;
    const words =
      text
        .slice(0, 20 * MAX_START)
        .normalize('NFKC')
        .match(/[^\s,;[\]()]+/g) ?? [];
    const columns = words.map((word) => readWholeNumber(word) ?? -1);
    if (n <= MAX_START && columns.length === n && columns.every((col) => col >= 0 && col < n))
      return columns.map(Math.abs);
    const allowed =
      n <= MAX_START
        ? message('allowed-columns', { n, last: n - 1 })
        : message('allowed-short-start', { max: MAX_START });
    report(message('ignored', { problem: mustBe(name, { read: String, allowed }, text) }));
    return undefined;
  },
  format: (columns) => columns?.join(' '),
  dependsOnSize: true,
};

/** Up to this size, a board can be written as a string of digits. */
export const MAX_DIGITS = 9;

/** Writes a board as textbooks do, counting from 1. */
export const asDigits = (queens: number[]): string =>
  queens.map((col) => col + 1).join(queens.length > MAX_DIGITS ? '-' : '');

export function parentsSyntax(n: number): Syntax<number[][]> {
  const { min, max } = NUMBERS.population;
  const isBoard = (queens: number[]) =>
    queens.length === n && queens.every((col) => col >= 0 && col < n);
  return {
    read(text) {
      const words = text.normalize('NFKC').match(/[^\s,;]+/g) ?? [];
      const numbersOf = (word: string) => word.split(word.includes('-') ? '-' : '');
      const boards = words.map((word) =>
        numbersOf(word).map((it) => (readWholeNumber(it) ?? 0) - 1),
      );
      return boards.length >= min && boards.length <= max && boards.every(isBoard)
        ? boards
        : undefined;
    },
    allowed: message('allowed-parents', {
      n,
      example: asDigits([...Array(Math.min(n, MAX_SIZE)).keys()]),
    }),
  };
}

export const PARENTS: ValueType<number[][] | undefined> = {
  parse(text, { name, n, report }) {
    if (!text?.trim()) return undefined;
    const parents = parentsSyntax(n).read(text);
    if (!parents) report(message('ignored', { problem: mustBe(name, parentsSyntax(n), text) }));
    return parents;
  },
  format: (parents) => parents?.map(asDigits).join(' '),
  dependsOnSize: true,
};

export const limitSyntax = (max: number) => between({ min: 0, max, isWhole: true });

const MAX_LIMIT = Math.max(...METHOD_TRAITS.map(({ maxLimit }) => maxLimit));

/** The step limit. If it is not set, the limit grows with the board. */
export const LIMIT: ValueType<number | undefined> = {
  parse(text, context) {
    const syntax = limitSyntax(MAX_LIMIT);
    const limit = text?.trim() ? syntax.read(text) : undefined;
    if (text?.trim() && limit === undefined)
      context.report(message('ignored', { problem: mustBe(context.name, syntax, text) }));
    return limit;
  },
  format: (limit) => limit?.toString(),
  property: (text) => limitSyntax(MAX_LIMIT).read(text ?? '') ?? null,
};
