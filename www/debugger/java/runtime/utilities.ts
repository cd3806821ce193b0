// The static methods of `Arrays`, `Collections` and their relatives.

import { BOXES } from '../types.js';
import { type Collection, List } from './lists.js';
import {
  areEqual,
  box,
  type Comparator,
  hashOfAll,
  JavaArray,
  type JavaObject,
  naturalOrder,
  type Primitive,
  type Reference,
  Throwable,
} from './objects.js';
import { Stream } from './streams.js';
import { JavaString } from './strings.js';

function boxedItems({ itemType, items }: JavaArray): Reference[] {
  const name = BOXES[itemType];
  return (name ? items.map((item) => box(name, item as Primitive)) : items) as Reference[];
}

function checkRange({ items: { length } }: JavaArray, start: number, end: number): void {
  if (start < 0 || start > end || end > length)
    throw new Throwable(
      'ArrayIndexOutOfBoundsException',
      `Range [${start}, ${end}) out of bounds for length ${length}`,
    );
}

function copyOfRange(array: JavaArray, start: number, end: number): JavaArray {
  if (start > end) throw new Throwable('IllegalArgumentException', `${start} > ${end}`);
  checkRange(array, start, start);
  const { itemType, items } = array;
  const fill = { long: 0n, boolean: false }[itemType] ?? (itemType in BOXES ? 0 : null);
  return new JavaArray(
    itemType,
    Array.from({ length: end - start }, (_, at) => items[start + at] ?? fill),
  );
}

function show(array: JavaArray | null, isDeep: boolean): string {
  const part = (item: Reference) =>
    isDeep && item instanceof JavaArray ? show(item, true) : `${item}`;
  return array ? `[${boxedItems(array).map(part).join(', ')}]` : 'null';
}

function haveEqualItems(one: unknown, other: unknown, isDeep: boolean): boolean {
  if (!(one instanceof JavaArray && other instanceof JavaArray)) return areEqual(one, other);
  const isSame = (item: unknown, at: number) =>
    isDeep ? haveEqualItems(item, other.items[at], true) : areEqual(item, other.items[at]);
  return one.items.length === other.items.length && one.items.every(isSame);
}

export function arraycopy(
  from: JavaArray,
  start: number,
  to: JavaArray,
  at: number,
  length: number,
): void {
  checkRange(from, start, start + length);
  checkRange(to, at, at + length);
  for (const [offset, item] of from.items.slice(start, start + length).entries())
    to.items[at + offset] = item;
}

const immutable = (items: unknown[]): List => new List('List', [...items] as Reference[], 'none');

export const UTILITIES: Record<string, object> = {
  Arrays: {
    fill({ itemType, items }: JavaArray, item: unknown) {
      // The signature for objects accepts any value, as in `Arrays.fill(grid, 0)`.
      const isWrong =
        itemType === '[]'
          ? !(item instanceof JavaArray)
          : itemType === 'String' && !(item instanceof JavaString);
      if (item !== null && isWrong && items.length > 0)
        throw new Throwable('ArrayStoreException', `java.lang.${(item as JavaObject).className}`);
      items.fill(item);
    },
    fillRange(array: JavaArray, start: number, end: number, item: unknown) {
      checkRange(array, start, end);
      array.items.fill(item, start, end);
    },
    setAll({ items }: JavaArray, create: (index: number) => unknown) {
      for (const index of items.keys()) items[index] = create(index);
    },
    copyOf: (array: JavaArray, length: number) => copyOfRange(array, 0, length),
    copyOfRange,
    text: (array: JavaArray) => show(array, false),
    deepToString: (array: JavaArray) => show(array, true),
    equals: (one: JavaArray, other: JavaArray) => haveEqualItems(one, other, false),
    deepEquals: (one: JavaArray, other: JavaArray) => haveEqualItems(one, other, true),
    hashCode: (array: JavaArray) => hashOfAll(boxedItems(array)),
    sort({ itemType, items }: JavaArray, comparator?: Comparator) {
      if (itemType in BOXES) (items as number[]).sort((one, other) => Number(one - other));
      else (items as Reference[]).sort(comparator ?? naturalOrder);
    },
    // The list is a view of the array.
    asList: ({ items }: JavaArray) => new List('List', items as Reference[], 'fixed'),
    stream: ({ items }: JavaArray) => new Stream(items),
  },
  Collections: {
    sort: (list: List, comparator?: Comparator) => list.sort(comparator),
    reverse: (list: List) => list.items.toReversed().map((item, index) => list.set(index, item)),
    swap: (list: List, one: number, other: number) => list.set(one, list.set(other, list.get(one))),
    nCopies: (count: number, item: Reference) =>
      immutable(JavaArray.create('Object', item, [count]).items),
    max: ({ items }: Collection) => new List('List', items.toSorted(naturalOrder)).getLast(),
    min: ({ items }: Collection) => new List('List', items.toSorted(naturalOrder)).getFirst(),
    unmodifiableList: ({ items }: List) => new List('List', items, 'none'),
    emptyList: () => immutable([]),
    singletonList: (item: Reference) => immutable([item]),
    addAll: (target: Collection, { items }: JavaArray) => target.addAll(immutable(items)),
  },
  List: {
    of: ({ items }: JavaArray) => immutable(items),
    copyOf: ({ items }: Collection) => immutable(items),
  },
  Objects: { equals: areEqual, hash: (array: JavaArray) => hashOfAll(boxedItems(array)) },
  Comparator: {
    comparingInt:
      (key: (item: Reference) => number): Comparator =>
      (one, other) =>
        Math.sign(key(one) - key(other)),
  },
  Stream: { of: ({ items }: JavaArray) => new Stream(items) },
  IntStream: {
    range: Stream.range,
    rangeClosed: (start: number, end: number) => Stream.range(start, end + 1),
  },
  Collectors: {
    toList: () => (items: Reference[]) => new List('ArrayList', items),
    toCollection: (create: () => Collection) => (items: Reference[]) => {
      const collection = create();
      collection.addAll(immutable(items));
      return collection;
    },
    joining:
      (separator = '') =>
      (items: Reference[]) =>
        new JavaString(items.map(String).join(separator)),
  },
};
