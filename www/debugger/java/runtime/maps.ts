// Maps and sets, which iterate in the same order as the JDK's.

import { Collection, List } from './lists.js';
import {
  areEqual,
  hashOf,
  JavaObject,
  naturalOrder,
  type Reference,
  refuse,
  Throwable,
} from './objects.js';

class Entry extends JavaObject {
  override className = 'Entry';
  override containerKind = 'tuple' as const;

  constructor(
    readonly hash: number,
    readonly key: Reference,
    public value: Reference,
  ) {
    super();
  }

  getKey(): Reference {
    return this.key;
  }

  getValue(): Reference {
    return this.value;
  }

  override toString(): string {
    return `${this.key}=${this.value}`;
  }

  override contents(): unknown[] {
    return [this.key, this.value];
  }
}

function firstOf<Item>(items: Iterable<Item>, limit: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) >= limit) break;
  return first;
}

export class JavaMap extends JavaObject {
  override containerKind = 'map' as const;
  version = 0;
  /** In the order of insertion. */
  readonly #entries = new Set<Entry>();
  readonly #byHash = new Map<number, Entry[]>();
  #capacity: number;

  /** @param className its prefix gives the order: `Hash`, `LinkedHash` or `Tree` */
  constructor(
    override className: string,
    capacity = 16,
  ) {
    super();
    if (capacity < 0)
      throw new Throwable('IllegalArgumentException', `Illegal initial capacity: ${capacity}`);
    this.#capacity = 2 ** Math.ceil(Math.log2(Math.max(capacity, 1)));
  }

  get #isSorted(): boolean {
    return this.className.startsWith('Tree');
  }

  get entries(): Entry[] {
    const entries = [...this.#entries];
    if (this.#isSorted) return entries.sort((one, other) => naturalOrder(one.key, other.key));
    if (this.className.startsWith('Linked')) return entries;
    const bucket = ({ hash }: Entry) => (hash ^ (hash >>> 16)) & (this.#capacity - 1);
    // The JDK reorders a bucket with more than eight entries, which is not imitated.
    return entries.sort((one, other) => bucket(one) - bucket(other));
  }

  /** A sorted map compares keys, and does not use their hash codes. */
  #hash(key: Reference): number {
    return this.#isSorted && !/String|Integer/.test(key?.className ?? '') ? 0 : hashOf(key);
  }

  #find(key: Reference): Entry | undefined {
    const isSame = (entry: Entry) =>
      this.#isSorted ? naturalOrder(key, entry.key) === 0 : areEqual(key, entry.key);
    return this.#byHash.get(this.#hash(key))?.find(isSame);
  }

  size(): number {
    return this.#entries.size;
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  containsKey(key: Reference): boolean {
    return this.#find(key) !== undefined;
  }

  containsValue(value: Reference): boolean {
    return [...this.#entries].some((entry) => areEqual(value, entry.value));
  }

  getOrDefault(key: Reference, fallback: Reference): Reference {
    const entry = this.#find(key);
    return entry ? entry.value : fallback;
  }

  get(key: Reference): Reference {
    return this.getOrDefault(key, null);
  }

  put(key: Reference, value: Reference): Reference {
    const known = this.#find(key);
    const before = known?.value ?? null;
    if (known) known.value = value;
    else {
      const entry = new Entry(this.#hash(key), key, value);
      this.#byHash.set(entry.hash, [...(this.#byHash.get(entry.hash) ?? []), entry]);
      this.#entries.add(entry);
      this.version++;
      if (this.size() > this.#capacity * 0.75) this.#capacity *= 2;
    }
    return before;
  }

  putIfAbsent(key: Reference, value: Reference): Reference {
    return this.get(key) ?? this.put(key, value);
  }

  putAll(other: JavaMap): void {
    while (other.size() > this.#capacity * 0.75) this.#capacity *= 2;
    for (const { key, value } of other.entries) this.put(key, value);
  }

  /** The JDK puts such a key first in its bucket. */
  #putFirst(key: Reference, value: Reference): Reference {
    const isNew = !this.containsKey(key);
    if (value === null) this.remove(key);
    else this.put(key, value);
    if (isNew && value !== null && this.className === 'HashMap')
      for (const entry of [...this.#entries].slice(0, -1))
        this.#entries.delete(entry) && this.#entries.add(entry);
    return value;
  }

  merge(
    key: Reference,
    value: Reference,
    combine: (one: Reference, other: Reference) => Reference,
  ): Reference {
    const known = this.get(key);
    return this.#putFirst(key, known === null ? value : combine(known, value));
  }

  computeIfAbsent(key: Reference, compute: (key: Reference) => Reference): Reference {
    return this.get(key) ?? this.#putFirst(key, compute(key));
  }

  remove(key: Reference): Reference {
    const entry = this.#find(key);
    if (!entry) return null;
    const others = this.#byHash.get(entry.hash)?.filter((each) => each !== entry) ?? [];
    if (others.length > 0) this.#byHash.set(entry.hash, others);
    else this.#byHash.delete(entry.hash);
    this.#entries.delete(entry);
    this.version++;
    return entry.value;
  }

  clear(): void {
    this.#entries.clear();
    this.#byHash.clear();
    this.version++;
  }

  forEach(action: (key: Reference, value: Reference) => void): void {
    for (const entry of this.entrySet().iterate())
      action((entry as Entry).key, (entry as Entry).value);
  }

  keySet(): JavaSet {
    return new JavaSet(this, false);
  }

  values(): Collection {
    return new MapView(this, ({ value }) => value);
  }

  entrySet(): Collection {
    return new MapView(this, (entry) => entry);
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaMap) || other.size() !== this.size()) return false;
    return [...this.#entries].every(
      ({ key, value }) => other.containsKey(key) && areEqual(value, other.get(key)),
    );
  }

  override hashCode(): number {
    return [...this.#entries].reduce(
      (sum, { key, value }) => (sum + (hashOf(key) ^ hashOf(value))) | 0,
      0,
    );
  }

  override toString(): string {
    return `{${this.entries.join(', ')}}`;
  }

  override get itemCount(): number {
    return this.size();
  }

  override contents(limit: number): Entry[] {
    return firstOf(this.#entries, limit);
  }
}

class MapView extends Collection {
  constructor(
    protected readonly map: JavaMap,
    private readonly part: (entry: Entry) => Reference,
  ) {
    super();
  }

  get version(): number {
    return this.map.version;
  }

  get items(): Reference[] {
    return this.map.entries.map(this.part);
  }

  size(): number {
    return this.map.size();
  }

  contains(item: Reference): boolean {
    return new List('ArrayList', this.items).contains(item);
  }

  add(_: Reference): boolean {
    throw new Throwable('UnsupportedOperationException');
  }

  remove(_: Reference): boolean {
    return refuse("removing from a map's values or entries");
  }
}

export class JavaSet extends MapView {
  override containerKind = 'set' as const;

  /** @param isOwner false for the keys of a map, to which nothing can be added */
  constructor(
    map: JavaMap,
    private readonly isOwner = true,
  ) {
    super(map, ({ key }) => key);
    this.className = map.className;
  }

  override contains(item: Reference): boolean {
    return this.map.containsKey(item);
  }

  override add(item: Reference): boolean {
    return this.isOwner ? this.map.put(item, this) === null : super.add(item);
  }

  override remove(item: Reference): boolean {
    const before = this.size();
    this.map.remove(item);
    return this.size() < before;
  }

  override clear(): void {
    this.map.clear();
  }

  clone(): JavaSet {
    return setOf(this.className, this);
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaSet && other.size() === this.size() && this.containsAll(other);
  }

  override hashCode(): number {
    return this.contents(Infinity).reduce((sum, item) => (sum + hashOf(item)) | 0, 0);
  }

  override contents(limit: number): Reference[] {
    return this.map.contents(limit).map(({ key }) => key);
  }
}

/** @param source the items, or the initial capacity */
export function setOf(className: string, source: Collection | number = 16): JavaSet {
  if (typeof source === 'number') return new JavaSet(new JavaMap(className, source));
  const set = setOf(className, Math.max(Math.floor(source.size() / 0.75) + 1, 16));
  set.addAll(source);
  return set;
}

export function mapOf(className: string, source: JavaMap | number = 16): JavaMap {
  if (typeof source === 'number') return new JavaMap(className, source);
  const map = new JavaMap(className, source.isEmpty() ? 16 : Math.floor(source.size() / 0.75) + 1);
  map.putAll(source);
  return map;
}

export class BitSet extends JavaObject {
  override className = 'BitSet';
  override containerKind = 'set' as const;
  readonly #bits = new Set<number>();

  get(index: number): boolean {
    if (index < 0) throw new Throwable('IndexOutOfBoundsException', `bitIndex < 0: ${index}`);
    return this.#bits.has(index);
  }

  set(index: number, isSet = true): void {
    if (this.get(index) !== isSet) this.#bits[isSet ? 'add' : 'delete'](index);
  }

  clear(index: number): void {
    this.set(index, false);
  }

  flip(index: number): void {
    this.set(index, !this.get(index));
  }

  override toString(): string {
    return `{${this.contents()
      .sort((one, other) => one - other)
      .join(', ')}}`;
  }

  override contents(): number[] {
    return [...this.#bits];
  }
}
