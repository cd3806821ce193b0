// `String`, `StringBuilder` and `String.format`.

import { MAX_TEXT } from '../../json.js';
import {
  Box,
  checkIndex,
  JavaArray,
  JavaObject,
  type Reference,
  refuse,
  Throwable,
} from './objects.js';
import { Stream } from './streams.js';

function checkRange(start: number, end: number, length: number): void {
  if (start < 0 || start > end || end > length)
    throw new Throwable(
      'StringIndexOutOfBoundsException',
      `begin ${start}, end ${end}, length ${length}`,
    );
}

const asText = (part: string | number): string =>
  typeof part === 'number' ? String.fromCharCode(part) : part;

function regularExpression(pattern: string): RegExp {
  // Java and JavaScript agree on literals, classes and repetition.
  if (/\(|[*+?}]\+|&&|\\[a-zA-Z](?<![sdwntSDW])/.test(pattern)) refuse(`the pattern ${pattern}`);
  return new RegExp(pattern, 'g');
}

abstract class CharSequence extends JavaObject {
  abstract readonly text: string;

  length(): number {
    return this.text.length;
  }

  isEmpty(): boolean {
    return this.length() === 0;
  }

  charAt(index: number): number {
    checkIndex(index, this.text.length, 'String');
    return this.text.charCodeAt(index);
  }

  chars(): Stream {
    return new Stream(this.text.split('').map((letter) => letter.charCodeAt(0)));
  }

  indexOf(part: string | number, from = 0): number {
    return this.text.indexOf(asText(part), from);
  }

  substring(start: number, end: number = this.length()): string | JavaString {
    checkRange(start, end, this.length());
    return this.derived(this.text.slice(start, end));
  }

  protected derived(text: string): string | JavaString {
    return text;
  }

  override toString(): string {
    return this.text;
  }
}

/** The literals of the current run. */
export const interned: Map<string, JavaString> = new Map();

export function literal(text: string): JavaString {
  if (!interned.has(text)) interned.set(text, new JavaString(text));
  return interned.get(text) as JavaString;
}

type Derived = string | JavaString;

export class JavaString extends CharSequence {
  override className = 'String';

  constructor(readonly text: string) {
    super();
  }

  /** A method that changes nothing returns the same object. */
  protected override derived(text: string): Derived {
    return text === this.text ? this : text;
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaString && other.text === this.text;
  }

  override hashCode(): number {
    let hash = 0;
    for (let at = 0; at < this.text.length; at++)
      hash = (Math.imul(31, hash) + this.text.charCodeAt(at)) | 0;
    return hash;
  }

  override compareTo({ text: other }: JavaString): number {
    const { text } = this;
    for (let at = 0; at < Math.min(text.length, other.length); at++)
      if (text[at] !== other[at]) return text.charCodeAt(at) - other.charCodeAt(at);
    return text.length - other.length;
  }

  toCharArray(): JavaArray {
    return new JavaArray('char', [...this.chars().items]);
  }

  repeat(count: number): Derived {
    if (count < 0) throw new Throwable('IllegalArgumentException', `count is negative: ${count}`);
    return this.derived(this.text.repeat(count));
  }

  lastIndexOf(part: string | number): number {
    return this.text.lastIndexOf(asText(part));
  }

  contains(part: string): boolean {
    return this.text.includes(part);
  }

  startsWith(part: string): boolean {
    return this.text.startsWith(part);
  }

  endsWith(part: string): boolean {
    return this.text.endsWith(part);
  }

  equalsIgnoreCase(other: string): boolean {
    return this.text.toLowerCase() === other.toLowerCase();
  }

  concat(other: string): Derived {
    return this.derived(this.text + other);
  }

  trim(): Derived {
    return this.derived(this.text.replace(/^[\0- ]+|[\0- ]+$/g, ''));
  }

  isBlank(): boolean {
    return this.text.trim() === '';
  }

  intern(): JavaString {
    return literal(this.text);
  }

  replace(part: string | number, replacement: string | number): Derived {
    return this.derived(this.text.replaceAll(asText(part), () => asText(replacement)));
  }

  replaceAll(pattern: string, replacement: string): Derived {
    if (/[$\\]/.test(replacement)) refuse(`the replacement ${replacement}`);
    return this.derived(this.text.replace(regularExpression(pattern), replacement));
  }

  split(pattern: string): JavaArray {
    const parts = this.text ? this.text.split(regularExpression(pattern)) : [''];
    while (this.text && parts.at(-1) === '') parts.pop();
    return new JavaArray(
      'String',
      parts.map((part) => new JavaString(part)),
    );
  }

  toUpperCase(): Derived {
    return this.derived(this.text.toUpperCase());
  }

  toLowerCase(): Derived {
    return this.derived(this.text.toLowerCase());
  }

  formatted(values: JavaArray): string {
    return format(this.text, values);
  }

  override asJson(): string {
    return JSON.stringify(this.text.slice(0, MAX_TEXT));
  }
}

/** It is recorded as a list of characters, because it can change. */
export class StringBuilder extends CharSequence {
  override className = 'StringBuilder';
  override containerKind = 'list' as const;
  #letters: string[] = [];

  get text(): string {
    return this.#letters.join('');
  }

  override length(): number {
    return this.#letters.length;
  }

  override charAt(index: number): number {
    checkIndex(index, this.length(), 'String');
    return (this.#letters[index] as string).charCodeAt(0);
  }

  append(text: string): this {
    for (let at = 0; at < text.length; at++) this.#letters.push(text[at] as string);
    return this;
  }

  replace(start: number, end: number, text: string): this {
    checkRange(start, Math.min(end, this.length()), this.length());
    const rest = this.#letters.splice(start).slice(end - start);
    return this.append(text + rest.join(''));
  }

  insert(index: number, text: string): this {
    return this.replace(index, index, text);
  }

  delete(start: number, end: number): this {
    return this.replace(start, end, '');
  }

  deleteCharAt(index: number): this {
    checkIndex(index, this.length(), 'String');
    return this.delete(index, index + 1);
  }

  setCharAt(index: number, code: number): void {
    checkIndex(index, this.length(), 'String');
    this.#letters[index] = String.fromCharCode(code);
  }

  setLength(length: number): void {
    checkRange(0, length, length);
    this.append('\0'.repeat(Math.max(length - this.length(), 0))).#letters.length = length;
  }

  reverse(): this {
    this.#letters.reverse();
    return this;
  }

  override get itemCount(): number {
    return this.length();
  }

  override contents(): unknown[] {
    return this.#letters;
  }
}

const ACCEPTED: Record<string, RegExp> = {
  d: /Integer|Long|Short|Byte/,
  f: /Double|Float/,
  c: /Character|Integer/,
};

function formatOne(
  conversion: string,
  value: Reference,
  flags: string,
  precision: number | undefined,
): string {
  if (conversion === 's' || value === null) return `${value}`.slice(0, precision);
  if (conversion === 'b') return `${!(value instanceof Box) || value.value !== false}`;
  if (!(value instanceof Box && ACCEPTED[conversion]?.test(value.className)))
    throw new Throwable('IllegalFormatException', `${conversion} != java.lang.${value.className}`);
  if (conversion === 'c') return String.fromCharCode(value.value as number);
  if (!Number.isFinite(Number(value.value))) return `${value}`;
  if (conversion === 'd' && !/[,+]/.test(flags)) return `${value}`;
  const digits = conversion === 'f' ? (precision ?? 6) : 0;
  // Java rounds the shortest decimal form, and not the binary value.
  return new Intl.NumberFormat('en-US', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: flags.includes(','),
    signDisplay: flags.includes('+') ? 'always' : 'auto',
  }).format(`${value.value}` as `${number}`);
}

export function format(pattern: string, values: JavaArray): string {
  let next = 0;
  const specifier = /%([-+,0]*)(\d*)(?:\.(\d+))?([\s\S]?)/g;
  return pattern.replace(
    specifier,
    (whole, flags: string, width, precision, conversion: string) => {
      if (!/^[dfcsbn%]$/.test(conversion)) refuse(`the format ${whole}`);
      if (/[n%]/.test(conversion)) return conversion === 'n' ? '\n' : '%';
      if (next >= values.items.length)
        throw new Throwable('IllegalFormatException', `Format specifier '${whole}'`);
      const text = formatOne(
        conversion,
        values.items[next++] as Reference,
        flags,
        precision && Number(precision),
      );
      const padding = Math.max(Number(width) - text.length, 0);
      if (flags.includes('0')) return text.replace(/^[-+]?/, (sign) => sign + '0'.repeat(padding));
      return flags.includes('-') ? text + ' '.repeat(padding) : ' '.repeat(padding) + text;
    },
  );
}
