// Parses and formats the settings, for attributes and input fields.

import { mustBe, type Syntax } from '../../attributes/values.js';
import { METHOD_TRAITS } from '../../engine/generated/constants.js';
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
