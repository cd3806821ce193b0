// Java's objects, exceptions, boxes and arrays.

import type { Recorder } from '../../javascript/recorder.js';
import { Described } from '../../javascript/values.js';
import { type ContainerKind, other } from '../../json.js';
import { CHANNELS } from '../../protocol.js';
import { LIBRARY } from '../library.js';
import { Unsupported } from '../syntax.js';
import { ancestors, type ClassInfo, classType } from '../types.js';

/** The recorder of the run that is in progress. */
export const current = {} as { recorder: Recorder };

export type Reference = JavaObject | null;

/** A program's own classes extend this. */
export class JavaObject extends Described {
  className = 'Object';
  containerKind: ContainerKind | undefined;
  #hash?: number;

  /** @param outer the enclosing instance of an inner class */
  constructor(readonly outer?: JavaObject) {
    super();
  }

  equals(other: unknown): boolean {
    return this === other;
  }

  hashCode(): number {
    this.#hash ??= Math.floor(Math.random() * 2 ** 31);
    return this.#hash;
  }

  compareTo(_: unknown): number {
    throw new Throwable('ClassCastException', `${this.className} is not Comparable`);
  }

  override toString(): string {
    return `${this.className}@${(this.hashCode() >>> 0).toString(16)}`;
  }

  override asJson(): string {
    return other(`<${this.className}>`);
  }
}

export const areEqual = (one: unknown, other: unknown): boolean =>
  one === other || (one instanceof JavaObject && one.equals(other));

export const hashOf = (value: Reference): number => value?.hashCode() ?? 0;

export const hashOfAll = (items: Reference[]): number =>
  items.reduce((hash, item) => (Math.imul(31, hash) + hashOf(item)) | 0, 1);

export type Comparator = (one: Reference, other: Reference) => number;

export const naturalOrder: Comparator = (one, other) => (one as JavaObject).compareTo(other);

export class Throwable extends JavaObject {
  constructor(
    override className: string,
    private readonly message: string | null = null,
  ) {
    super();
  }

  get #info(): ClassInfo | undefined {
    return LIBRARY.get(this.className);
  }

  is(name: string): boolean {
    const info = this.#info ?? (LIBRARY.get('RuntimeException') as ClassInfo);
    return ancestors(classType(info)).some((type) => type.name === name);
  }

  getMessage(): string | null {
    return this.message;
  }

  printStackTrace(): void {
    current.recorder.print(`${this}\n`, CHANNELS.error);
  }

  override toString(): string {
    const name = `${this.#info?.package ?? 'java.lang'}.${this.className}`;
    return this.message === null ? name : `${name}: ${this.message}`;
  }
}

/** Translated code does not test for null, so JavaScript's own error stands for Java's. */
export function asThrowable(error: unknown): Throwable | undefined {
  if (error instanceof Throwable) return error;
  const isNull = error instanceof TypeError && /\bnull\b/.test(error.message);
  return isNull && !/not a function/.test(error.message)
    ? new Throwable('NullPointerException')
    : undefined;
}

export function checkIndex(index: number, length: number, kind = ''): void {
  if (index < 0 || index >= length)
    throw new Throwable(
      `${kind}IndexOutOfBoundsException`,
      `Index ${index} out of bounds for length ${length}`,
    );
}

/** Formats a number as `Double.toString` or `Float.toString` does. */
export function decimal(number: number, isFloat = false): string {
  if (!Number.isFinite(number)) return `${number}`;
  if (number === 0) return Object.is(number, -0) ? '-0.0' : '0.0';
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((count) => Number(number.toPrecision(count)));
  const shortest = isFloat
    ? (digits.find((each) => Math.fround(each) === number) ?? number)
    : number;
  const isPlain = Math.abs(number) >= 1e-3 && Math.abs(number) < 1e7;
  const [mantissa = '', exponent] = (isPlain ? `${shortest}` : shortest.toExponential()).split(
    /e\+?/,
  );
  return (mantissa.includes('.') ? mantissa : `${mantissa}.0`) + (exponent ? `E${exponent}` : '');
}

export type Primitive = number | bigint | boolean;

export class Box extends JavaObject {
  constructor(
    override className: string,
    readonly value: Primitive,
  ) {
    super();
  }

  override equals(other: unknown): boolean {
    return (
      other instanceof Box &&
      other.className === this.className &&
      Object.is(other.value, this.value)
    );
  }

  override hashCode(): number {
    const { value, className } = this;
    if (typeof value === 'boolean') return value ? 1231 : 1237;
    if (className === 'Float')
      return new Int32Array(Float32Array.of(value as number).buffer)[0] as number;
    const bits =
      className === 'Double'
        ? new BigInt64Array(Float64Array.of(value as number).buffer)[0]
        : value;
    return typeof bits === 'bigint'
      ? Number(BigInt.asIntN(32, bits ^ (bits >> 32n)))
      : (bits as number);
  }

  override compareTo(other: Box): number {
    return compare(this.className, this.value, other.value);
  }

  intValue(): number {
    const { value } = this;
    return typeof value === 'bigint' ? Number(BigInt.asIntN(32, value)) : toInt(value as number);
  }

  longValue(): bigint {
    return typeof this.value === 'bigint' ? this.value : toLong(this.value as number);
  }

  doubleValue(): number {
    return Number(this.value);
  }

  unwrap(): Primitive {
    return this.value;
  }

  override toString(): string {
    const { value, className } = this;
    if (className === 'Character') return String.fromCharCode(value as number);
    return /Double|Float/.test(className)
      ? decimal(value as number, className === 'Float')
      : `${value}`;
  }

  override asJson(): string {
    if (this.className === 'Character') return JSON.stringify(`${this}`);
    return /Double|Float/.test(this.className) ? other(`${this}`) : `${this.value}`;
  }
}

export function compare(className: string, one: Primitive, other: Primitive): number {
  if (/Character|Short|Byte/.test(className)) return Number(one) - Number(other);
  return Number(one > other) - Number(one < other);
}

export const toInt = (number: number): number =>
  Math.max(-(2 ** 31), Math.min(number, 2 ** 31 - 1)) | 0;

export function toLong(number: number): bigint {
  if (Math.abs(number) >= 2 ** 63) return number > 0 ? 2n ** 63n - 1n : -(2n ** 63n);
  return BigInt(Math.trunc(number) || 0);
}

const smallBoxes: Record<string, Box[]> = {};

/** The JDK shares the boxes from -128 to 127, so `==` works only for those. */
export function box(className: string, value: Primitive): Box {
  const number = Number(value);
  if (number < -128 || number > 127 || className === 'Double' || className === 'Float')
    return new Box(className, value);
  smallBoxes[className] ??= [];
  smallBoxes[className][number + 128] ??= new Box(className, value);
  return smallBoxes[className][number + 128] as Box;
}

const MAX_ARRAY_LENGTH = 30_000_000;
const DESCRIPTORS: Record<string, string> = {
  int: 'I',
  char: 'C',
  boolean: 'Z',
  long: 'J',
  '[]': '[',
};

export class JavaArray extends JavaObject {
  override containerKind = 'list' as const;

  /** @param itemType the name of the items' type, as in types.ts */
  constructor(
    readonly itemType: string,
    readonly items: unknown[],
  ) {
    super();
    this.className = `[${DESCRIPTORS[itemType] ?? `L${itemType};`}`;
  }

  static create(itemType: string, fill: unknown, [length = 0, ...rest]: number[]): JavaArray {
    if (length < 0) throw new Throwable('NegativeArraySizeException', `${length}`);
    if (length > MAX_ARRAY_LENGTH) current.recorder.stop({ kind: 'limit', limit: 'memory' });
    const array =
      rest.length > 0
        ? new JavaArray(
            '[]',
            Array.from({ length }, () => JavaArray.create(itemType, fill, rest)),
          )
        : new JavaArray(itemType, Array(length).fill(fill));
    return current.recorder.made(array);
  }

  get(index: number): unknown {
    checkIndex(index, this.items.length, 'Array');
    return this.items[index];
  }

  set(index: number, value: unknown): unknown {
    checkIndex(index, this.items.length, 'Array');
    this.items[index] = value;
    current.recorder.changed(this);
    return value;
  }

  clone(): JavaArray {
    return new JavaArray(this.itemType, [...this.items]);
  }

  iterate(): Iterable<unknown> {
    return this.items;
  }

  /** Returns the text of a `char[]`. */
  letters(): string {
    return this.items.map((code) => String.fromCharCode(code as number)).join('');
  }

  override get itemCount(): number {
    return this.items.length;
  }

  override contents(limit: number): unknown[] {
    if (this.itemType !== 'char') return this.items;
    return this.items.slice(0, limit).map((code) => shownChar(code as number));
  }
}

/** A control character is shown as its number. */
export const shownChar = (code: number): string | number =>
  code < 32 ? code : String.fromCharCode(code);

export function refuse(feature: string): never {
  throw new Unsupported(feature);
}
