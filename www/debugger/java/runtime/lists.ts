// The collections that keep their items in a sequence.

import {
  areEqual,
  type Comparator,
  checkIndex,
  hashOfAll,
  JavaArray,
  JavaObject,
  naturalOrder,
  type Reference,
  refuse,
  Throwable,
} from './objects.js';

export abstract class Collection extends JavaObject {
  /** Counts structural changes, so that an iterator can detect them. */
  abstract readonly version: number;

  /** The items in the order of iteration. */
  abstract get items(): Reference[];
  abstract size(): number;
  abstract add(item: Reference): boolean;
  abstract remove(item: Reference): boolean;
  abstract contains(item: Reference): boolean;

  isEmpty(): boolean {
    return this.size() === 0;
  }

  addAll(other: Collection): boolean {
    return [...other.items].filter((item) => this.add(item)).length > 0;
  }

  containsAll(other: Collection): boolean {
    return other.items.every((item) => this.contains(item));
  }

  removeIf(test: (item: Reference) => boolean): boolean {
    return this.items.filter((item) => test(item)).filter((item) => this.remove(item)).length > 0;
  }

  removeAll(other: Collection): boolean {
    return this.removeIf((item) => other.contains(item));
  }

  retainAll(other: Collection): boolean {
    return this.removeIf((item) => !other.contains(item));
  }

  clear(): void {
    this.removeIf(() => true);
  }

  iterator(): JavaIterator {
    return new JavaIterator(this);
  }

  *iterate(): Generator<Reference> {
    for (const iterator = this.iterator(); iterator.hasNext(); ) yield iterator.next();
  }

  forEach(action: (item: Reference) => void): void {
    for (const item of this.iterate()) action(item);
  }

  toArray(given?: JavaArray): JavaArray {
    const { items } = this;
    if (!given || given.items.length < items.length) return new JavaArray('Object', [...items]);
    given.items.splice(0, items.length + 1, ...[...items, null].slice(0, given.items.length));
    return given;
  }

  override toString(): string {
    return `[${this.items.map((item) => `${item}`).join(', ')}]`;
  }

  override get itemCount(): number {
    return this.size();
  }
}

class JavaIterator extends JavaObject {
  #index = 0;
  readonly #items: Reference[];
  #version: number;

  constructor(private readonly collection: Collection) {
    super();
    this.#items = collection.items;
    this.#version = collection.version;
  }

  /** As in the JDK, removing a list's last item but one ends a loop without an exception. */
  hasNext(): boolean {
    return this.#index !== this.#items.length;
  }

  next(): Reference {
    if (this.collection.version !== this.#version)
      throw new Throwable('ConcurrentModificationException');
    if (!this.hasNext()) throw new Throwable('NoSuchElementException');
    return this.#items[this.#index++] as Reference;
  }

  remove(): void {
    const { collection } = this;
    if (this.#index === 0) throw new Throwable('IllegalStateException');
    if (collection instanceof List) collection.removeAt(--this.#index);
    else collection.remove(this.#items[this.#index - 1] as Reference);
    this.#version = collection.version;
  }
}

/**
 * `Arrays.asList` has a fixed size, and `List.of` cannot be changed at all. A `subList` is only a
 * copy here, so it must not be changed either.
 */
type Access = 'any' | 'fixed' | 'none' | 'copy';

export class List extends Collection {
  override containerKind = 'list' as const;
  version = 0;

  constructor(
    override className: string,
    readonly items: Reference[] = [],
    private readonly access: Access = 'any',
  ) {
    super();
  }

  #change(isStructural: boolean): void {
    if (this.access === 'copy') refuse('changing a subList');
    if (this.access === 'none' || (isStructural && this.access === 'fixed'))
      throw new Throwable('UnsupportedOperationException');
    if (isStructural) this.version++;
  }

  #checkIndex(index: number, length: number = this.size()): void {
    checkIndex(
      index,
      length,
      /Stack|Vector/.test(this.className) || this.access === 'fixed' ? 'Array' : '',
    );
  }

  #checkNotEmpty(): void {
    if (this.isEmpty()) throw new Throwable('NoSuchElementException');
  }

  size(): number {
    return this.items.length;
  }

  get(index: number): Reference {
    if (index < 0 || index >= this.items.length) this.#checkIndex(index);
    return this.items[index] as Reference;
  }

  set(index: number, item: Reference): Reference {
    this.#change(false);
    const before = this.get(index);
    this.items[index] = item;
    return before;
  }

  add(item: Reference): boolean {
    this.#change(true);
    return this.items.push(item) > 0;
  }

  insert(index: number, item: Reference): void {
    this.#change(true);
    if (index !== this.size()) this.#checkIndex(index);
    this.items.splice(index, 0, item);
  }

  removeAt(index: number): Reference {
    this.#change(true);
    const item = this.get(index);
    this.items.splice(index, 1);
    return item;
  }

  remove(item: Reference): boolean {
    const index = this.indexOf(item);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  override clear(): void {
    this.#change(true);
    this.items.length = 0;
  }

  indexOf(item: Reference): number {
    return this.items.findIndex((each) => areEqual(item, each));
  }

  lastIndexOf(item: Reference): number {
    return this.items.findLastIndex((each) => areEqual(item, each));
  }

  contains(item: Reference): boolean {
    return this.indexOf(item) >= 0;
  }

  sort(comparator?: Comparator | null): void {
    this.#change(false);
    this.items.sort(comparator ?? naturalOrder);
  }

  addFirst(item: Reference): void {
    this.insert(0, item);
  }

  getFirst(): Reference {
    this.#checkNotEmpty();
    return this.get(0);
  }

  getLast(): Reference {
    this.#checkNotEmpty();
    return this.get(this.size() - 1);
  }

  removeFirst(): Reference {
    this.#checkNotEmpty();
    return this.removeAt(0);
  }

  removeLast(): Reference {
    this.#checkNotEmpty();
    return this.removeAt(this.size() - 1);
  }

  peekFirst(): Reference {
    return this.items[0] ?? null;
  }

  peekLast(): Reference {
    return this.items.at(-1) ?? null;
  }

  pollFirst(): Reference {
    return this.isEmpty() ? null : this.removeFirst();
  }

  pollLast(): Reference {
    return this.isEmpty() ? null : this.removeLast();
  }

  /** A `Stack` grows at its end. A deque's `push`, `pop` and `peek` have other names here. */
  push(item: Reference): Reference {
    this.add(item);
    return item;
  }

  peek(): Reference {
    if (this.isEmpty()) throw new Throwable('EmptyStackException');
    return this.getLast();
  }

  pop(): Reference {
    this.peek();
    return this.removeLast();
  }

  subList(start: number, end: number): List {
    for (const index of [start, end, end - start]) checkIndex(index, this.size() + 1);
    return new List('List', this.items.slice(start, end), 'copy');
  }

  clone(): List {
    return new List(this.className, [...this.items]);
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof List) || [this, other].some((it) => it.className === 'ArrayDeque'))
      return this === other;
    return (
      this.size() === other.size() &&
      this.items.every((item, at) => areEqual(item, other.items[at]))
    );
  }

  override hashCode(): number {
    return this.className === 'ArrayDeque' ? super.hashCode() : hashOfAll(this.items);
  }

  override contents(): unknown[] {
    return this.items;
  }
}
