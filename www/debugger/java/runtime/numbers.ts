// The static methods of `Math` and of the boxes, and `Random`.

import { parseInteger } from './io.js';
import {
  Box,
  box,
  compare,
  JavaObject,
  type Primitive,
  refuse,
  Throwable,
  toInt,
  toLong,
} from './objects.js';

type Whole = number | bigint;

const max = <T extends Whole>(one: T, other: T): T => (one > other ? one : other);
const min = <T extends Whole>(one: T, other: T): T => (one < other ? one : other);

export function divisor<T extends Whole>(value: T): T {
  if (Number(value) === 0) throw new Throwable('ArithmeticException', '/ by zero');
  return value;
}

const floorDiv = (one: number, other: number): number => Math.floor(one / divisor(other)) | 0;
const { abs, ceil, E, exp, floor, log, log10, PI, pow, random, sign: signum, sqrt } = Math;

export const MATH: object = {
  ...{ abs, ceil, E, exp, floor, log, log10, PI, pow, random, signum, sqrt, max, min, floorDiv },
  absInt: (value: number) => abs(value) | 0,
  absLong: (value: bigint) => BigInt.asIntN(64, max(value, -value)),
  round: (value: number) => toLong(Math.round(value)),
  roundFloat: (value: number) => toInt(Math.round(value)),
  floorMod: (one: number, other: number) => (one - floorDiv(one, other) * other) | 0,
};

const boxClass = (name: string) => ({
  new: (value: Primitive) => new Box(name, value),
  valueOf: (value: Primitive) => box(name, value),
  compare: (one: Primitive, other: Primitive) => compare(name, one, other),
  text: (text: string) => text,
});

function integerClass(name: string, bits: number): object {
  const wrap = (value: bigint) =>
    bits === 32 ? Number(BigInt.asIntN(bits, value)) : BigInt.asIntN(bits, value);
  const binary = (value: Whole) => BigInt.asUintN(bits, BigInt(value)).toString(2);
  const parse = (text: string) => wrap(parseInteger(text, bits));
  const length = (value: Whole) => (Number(value) === 0 ? 0 : binary(value).length);
  const lowestOneBit = (value: Whole) => wrap(BigInt(value) & -BigInt(value));
  return {
    ...boxClass(name),
    ...{ max, min, parse, lowestOneBit, toBinaryString: binary },
    MAX_VALUE: wrap(2n ** BigInt(bits - 1) - 1n),
    MIN_VALUE: wrap(2n ** BigInt(bits - 1)),
    boxedParse: (text: string) => box(name, parse(text)),
    sum: (one: Whole, other: Whole) => wrap(BigInt(one) + BigInt(other)),
    bitCount: (value: Whole) => binary(value).replaceAll('0', '').length,
    numberOfLeadingZeros: (value: Whole) => bits - length(value),
    numberOfTrailingZeros: (value: Whole) => (length(lowestOneBit(value)) || bits + 1) - 1,
    highestOneBit: (value: Whole) => wrap((1n << BigInt(length(value))) >> 1n),
  };
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

export const BOX_CLASSES: Record<string, object> = {
  Integer: integerClass('Integer', 32),
  Long: integerClass('Long', 64),
  Byte: boxClass('Byte'),
  Short: boxClass('Short'),
  Float: boxClass('Float'),
  Double: {
    ...boxClass('Double'),
    MAX_VALUE: Number.MAX_VALUE,
    parseDouble: (text: string) =>
      /^\s*-?[\d.]+\s*$/.test(text) ? Number(text) : refuse('parseDouble'),
  },
  Boolean: { ...boxClass('Boolean'), TRUE: box('Boolean', true), FALSE: box('Boolean', false) },
  Character: {
    ...boxClass('Character'),
    isDigit,
    getNumericValue(code: number) {
      const digit = Number.parseInt(String.fromCharCode(code), 36);
      return Number.isNaN(digit) ? -1 : digit;
    },
  },
};

const MULTIPLIER = 0x5deece66dn;

/** The generator that the documentation of `java.util.Random` specifies, so that seeds agree. */
export class Random extends JavaObject {
  override className = 'Random';
  #state: bigint;

  constructor(seed = BigInt(floor(random() * 2 ** 48))) {
    super();
    this.#state = BigInt.asUintN(48, seed ^ MULTIPLIER);
  }

  #next(bits: number): number {
    this.#state = BigInt.asUintN(48, this.#state * MULTIPLIER + 11n);
    return Number(this.#state >> BigInt(48 - bits));
  }

  nextInt(bound: number): number {
    if (bound <= 0) throw new Throwable('IllegalArgumentException', 'bound must be positive');
    const bits = this.#next(31);
    if ((bound & -bound) === bound) return floor(bits / (2 ** 31 / bound));
    return bits - (bits % bound) + bound > 2 ** 31 ? this.nextInt(bound) : bits % bound;
  }

  nextDouble(): number {
    return (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
  }

  nextBoolean(): boolean {
    return this.#next(1) !== 0;
  }
}
