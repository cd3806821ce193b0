// Sequential streams. Like the JDK's, they do nothing until their result is needed.

import { List } from './lists.js';
import { box, JavaArray, JavaObject, type Reference } from './objects.js';

type Test = (item: unknown) => boolean;

/** A `Collector` is a function of all the items. */
export type Collector = (items: Reference[]) => Reference;

export class Stream extends JavaObject {
  override className = 'Stream';

  constructor(readonly items: Iterable<unknown>) {
    super();
  }

  static range(start: number, end: number): Stream {
    return new Stream(
      (function* () {
        for (let number = start; number < end; number++) yield number;
      })(),
    );
  }

  #flatMap(replace: (item: unknown) => unknown[]): Stream {
    const { items } = this;
    return new Stream(
      (function* () {
        for (const item of items) yield* replace(item);
      })(),
    );
  }

  map(convert: (item: unknown) => unknown): Stream {
    return this.#flatMap((item) => [convert(item)]);
  }

  filter(test: Test): Stream {
    return this.#flatMap((item) => (test(item) ? [item] : []));
  }

  boxed(): Stream {
    return this.map((item) => box('Integer', item as number));
  }

  forEach(action: (item: unknown) => void): void {
    for (const item of this.items) action(item);
  }

  anyMatch(test: Test): boolean {
    for (const item of this.items) if (test(item)) return true;
    return false;
  }

  noneMatch(test: Test): boolean {
    return !this.anyMatch(test);
  }

  allMatch(test: Test): boolean {
    return this.noneMatch((item) => !test(item));
  }

  count(): bigint {
    return BigInt([...this.items].length);
  }

  sum(): number {
    return [...(this.items as Iterable<number>)].reduce((sum, item) => (sum + item) | 0, 0);
  }

  collect(collector: Collector): Reference {
    return collector([...this.items] as Reference[]);
  }

  toList(): Reference {
    return this.collect((items) => new List('List', items, 'none'));
  }

  /** Only a stream of objects has a function that makes the array. */
  toArray(create?: (length: number) => JavaArray): JavaArray {
    return new JavaArray(create?.(0).itemType ?? 'int', [...this.items]);
  }
}
