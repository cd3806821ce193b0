// Detects changes to a container that a variable holds.

import { MAX_NESTING, tagged } from '../json.js';
import { describe, enclose, isContainer, itemsOf } from './values.js';

/** Column and diagonal indices for up to 18 rows range from -17 to 35, which fits a 53-bit mask. */
const LOWEST = -17;
const POWERS = Array.from({ length: 53 }, (_, bit) => 2 ** bit);

/** The latest watch to have seen each container. */
const claims = new WeakMap<object, Watch>();

/** A snapshot of a container at the time when it was last serialized. */
class Copy {
  text = '';
  #length = -1;
  #value?: object;
  /** Each item is a plain value or a nested `Copy`. */
  readonly #items: unknown[] = [];
  readonly #parts: string[] = [];

  constructor(
    private readonly watch: Watch,
    private readonly nesting: number,
  ) {}

  /** A fast check for a grid's row, which usually has not changed. */
  #isUnchanged(value: unknown): boolean {
    const items = this.#items;
    if (value !== this.#value || !Array.isArray(value) || value.length !== items.length)
      return false;
    for (let at = 0; at < items.length; at++) if (value[at] !== items[at]) return false;
    return true;
  }

  /**
   * Updates the copy, and returns whether it has changed. Only changed items are serialized again.
   */
  follow(value: object): boolean {
    if (value !== this.#value) this.watch.layClaim(value);
    this.#value = value;
    const [items, length] = itemsOf(value);
    // Items after the first few are not tracked, so assume that another watch shares them.
    if (items.length < length) this.watch.isShared = true;
    let hasChanged = length !== this.#length;
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      const known = this.#items[at];
      if (item === known && at < this.#parts.length) continue;
      if (known instanceof Copy && known.#isUnchanged(item)) continue;
      if (isContainer(item) && this.nesting + 1 < MAX_NESTING) {
        const copy = known instanceof Copy ? known : new Copy(this.watch, this.nesting + 1);
        if (!copy.follow(item)) continue;
        this.#items[at] = copy;
        this.#parts[at] = copy.text;
      } else {
        this.#items[at] = item;
        this.#parts[at] = describe(item, MAX_NESTING);
      }
      hasChanged = true;
    }
    if (!hasChanged) return false;
    if (items.length < this.#items.length) this.#items.length = this.#parts.length = items.length;
    this.#length = length;
    this.text = enclose(value, this.#parts, length);
    return true;
  }
}

/** Returns a set of small integers as a bit mask, or undefined for any other value. */
function bitsOf(value: object): number | undefined {
  if (!(value instanceof Set)) return undefined;
  let bits = 0;
  for (const item of value) {
    const bit = POWERS[Number.isInteger(item) ? item - LOWEST : -1];
    if (bit === undefined) return undefined;
    bits += bit;
  }
  return bits;
}

export class Watch {
  holders = 0;
  /** Whether another watch shares one of its containers, so that a change may affect both. */
  isShared = false;
  /** The id of the interned text that describes the value. */
  text = -1;
  readonly #copy = new Copy(this, 0);
  /** Text ids by bit mask. A search takes a set through the same few states many times. */
  #knownSets?: Map<number, number>;

  constructor(
    readonly id: number,
    readonly value: object,
    private readonly intern: (text: string) => number,
  ) {
    this.layClaim(value);
    this.update();
  }

  layClaim(container: object): void {
    const other = claims.get(container);
    if (other && other !== this && (other.holders > 0 || other.isShared))
      other.isShared = this.isShared = true;
    claims.set(container, this);
  }

  /** Updates `text`, and returns whether it has changed. */
  update(): boolean {
    const before = this.text;
    const bits = bitsOf(this.value);
    if (bits !== undefined) {
      this.#knownSets ??= new Map();
      this.text = this.#knownSets.get(bits) ?? this.#learn(bits);
    } else if (this.#copy.follow(this.value) || this.#knownSets) {
      this.text = this.intern(this.#copy.text);
    }
    return this.text !== before;
  }

  #learn(bits: number): number {
    const items = new Int8Array([...(this.value as Set<number>)]).sort();
    const text = this.intern(tagged('set', items, items.length));
    this.#knownSets?.set(bits, text);
    return text;
  }
}
