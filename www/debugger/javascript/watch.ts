// The changes of a container that a variable holds.

import { describe, enclose, isContainer, itemsOf, MAX_NESTING, tagged } from './values.js';

/** The columns and diagonals of up to 18 rows, from -17 to 35, fit the bits of one number. */
const LOWEST = -17;
const POWERS = Array.from({ length: 53 }, (_, bit) => 2 ** bit);

/** The latest watch to have seen each container. */
const claims = new WeakMap<object, Watch>();

/** A container as it was when it was last described. */
class Copy {
  text = '';
  #length = -1;
  #value?: object;
  /** Each a plain value, or a copy. */
  readonly #items: unknown[] = [];
  readonly #parts: string[] = [];

  constructor(
    private readonly watch: Watch,
    private readonly nesting: number,
  ) {}

  /** A quick look at a grid's row, which has mostly not changed. */
  #isStill(value: unknown): boolean {
    const items = this.#items;
    if (value !== this.#value || !Array.isArray(value) || value.length !== items.length)
      return false;
    for (let at = 0; at < items.length; at++) if (value[at] !== items[at]) return false;
    return true;
  }

  /** Whether its text is another. Only the items that have changed are described anew. */
  follow(value: object): boolean {
    if (value !== this.#value) this.watch.layClaim(value);
    this.#value = value;
    const [items, length] = itemsOf(value);
    // Items past the first few are not followed, and any of them may be another's.
    if (items.length < length) this.watch.isShared = true;
    let hasChanged = length !== this.#length;
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      const known = this.#items[at];
      if (item === known && at < this.#parts.length) continue;
      if (known instanceof Copy && known.#isStill(item)) continue;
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

/** A set of small whole numbers as one number, or undefined for any other value. */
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
  /** Another watch has one of its containers too, so a change here may be a change there. */
  isShared = false;
  /** The number of its description. */
  text = -1;
  readonly #copy = new Copy(this, 0);
  /** A search takes a set through the same few states again and again. */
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

  /** Whether its text is another. */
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
