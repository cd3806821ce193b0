// The value types of attributes, and how each is parsed and formatted.

import { readSquares } from '../engine/board.js';
import { MAX_SIZE } from '../engine/generated/constants.js';
import type { Square } from '../engine/types.js';
import { type Message, message, shortened } from '../locales/words.js';
import type { AttributeText, ValueType } from '../store/attribute.js';
import { type Range, readRange, readSize, readSolutionNumber, readStep } from '../store/numbers.js';

const MAX_QUOTED_SQUARE = 24;
/** Several times the length of a list of every square on the largest board. */
const MAX_SQUARES_TEXT = 100_000;

/** The text that an attribute or an input field accepts. */
export interface Syntax<T> {
  read(text: string): T | undefined;
  allowed: Message;
}

export const sizeUpTo = (max: number): Syntax<number> => ({
  read: (text) => readSize(text, max),
  allowed: message('allowed-between', { min: 1, max }),
});
export const SOLUTION_NUMBER: Syntax<number> = {
  read: readSolutionNumber,
  allowed: message('allowed-solution'),
};
export const STEP_NUMBER: Syntax<number> = { read: readStep, allowed: message('allowed-step') };

export const oneOf = <T extends string>(choices: readonly T[]): Syntax<T> => ({
  read: (text) => choices.find((choice) => choice === text.trim().toLowerCase()),
  allowed: message('allowed-one-of', { choices: { or: choices } }),
});

export const mustBe = (
  name: string | Message,
  { allowed }: Syntax<unknown>,
  text: string,
): Message =>
  text.trim()
    ? message('must-be', { name, allowed, value: shortened(text) })
    : message('must-not-be-empty', { name, allowed });

/** A number or a choice. */
export function scalar<T extends string | number>(syntax: Syntax<T>, fallback: T): ValueType<T> {
  const read = (text: AttributeText) => (text === undefined ? undefined : syntax.read(text));
  return {
    parse(text, { name, report }) {
      const value = read(text);
      if (value === undefined && text?.trim())
        report(message('using-instead', { problem: mustBe(name, syntax, text), fallback }));
      return value ?? fallback;
    },
    format: String,
    property: (text) => read(text) ?? fallback,
  };
}

/** Wraps a type so that an absent attribute parses as undefined, instead of as the default. */
export const optional = <T>(type: ValueType<T>): ValueType<T | undefined> => ({
  ...type,
  parse: (text, context) => (text === undefined ? undefined : type.parse(text, context)),
  format: (value) => (value === undefined ? undefined : type.format(value)),
});

export const FLAG: ValueType<boolean> = {
  parse: (text) => text !== undefined,
  format: (isOn) => (isOn ? '' : undefined),
  property: (text) => text !== undefined,
  isFlag: true,
};

export const TEXT: ValueType<string> = {
  parse: (text) => text ?? '',
  format: (text) => text || undefined,
};

export const RANGE: ValueType<Range | undefined> = {
  parse(text, { name, report }) {
    if (!text?.trim()) return undefined;
    const range = readRange(text);
    const syntax = { read: readRange, allowed: message('allowed-range') };
    if (!range) report(message('ignored', { problem: mustBe(name, syntax, text) }));
    return range;
  },
  format: (range) => range?.join('-'),
};

export const SQUARES: ValueType<Square[]> = {
  parse(text, { name, n, report }) {
    if (!text) return [];
    if (text.length > MAX_SQUARES_TEXT) {
      report(message('squares-too-long', { name, limit: MAX_SQUARES_TEXT }));
      return [];
    }
    const { squares, firstError, errors } = readSquares(Math.min(n, MAX_SIZE), text);
    if (firstError) {
      const word = shortened(firstError.word, MAX_QUOTED_SQUARE);
      report(message(`squares-${firstError.kind}`, { name, word, n, more: errors - 1 }));
    }
    return squares;
  },
  format: (squares) => squares.join(' ') || undefined,
  dependsOnSize: true,
};

/** A subset of the known words, in any order and separated by spaces or commas. */
export const someOf = (known: readonly string[]): ValueType<string[]> => ({
  parse(text, { name, report }) {
    const words: string[] = text?.toLowerCase().match(/[^\s,]+/g) ?? [];
    const unknown = words.find((word) => !known.includes(word));
    if (unknown) report(mustBe(name, oneOf(known), unknown));
    return known.filter((word) => words.includes(word));
  },
  format: (words) => known.filter((word) => words.includes(word)).join(' '),
});
