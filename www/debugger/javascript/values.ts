// Serializes values in the JSON format that ../protocol.ts describes.

import {
  type ContainerKind,
  container,
  describedCount,
  MAX_BOARDS,
  MAX_ITEMS,
  MAX_NESTING,
  MAX_TEXT,
  other,
} from '../json.js';

/**
 * A value of a language that is translated to JavaScript. It says how it is to be described: as a
 * container, or else by a text.
 */
export abstract class Described {
  abstract readonly containerKind: ContainerKind | undefined;

  /** Returns a container's items. It may leave out those after the first `limit`. */
  contents(_limit: number): unknown[] {
    return [];
  }

  get itemCount(): number {
    return this.contents(Infinity).length;
  }

  asJson(): string {
    return other('<object>');
  }
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isList = (value: unknown): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

export const isContainer = (value: unknown): value is object =>
  value instanceof Described
    ? value.containerKind !== undefined
    : isObject(value) &&
      (isList(value) ||
        value instanceof Set ||
        value instanceof Map ||
        value.constructor === Object);

/** Returns the number of items. For `{ length: n }` it is n, as `Array.from` would create. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (!isObject(value)) return 0;
  if (value instanceof Described) return value.itemCount;
  if (value instanceof Set || value instanceof Map) return value.size;
  if (value instanceof ArrayBuffer) return value.byteLength;
  return (isContainer(value) && Number((value as unknown[]).length)) || 0;
}

function allItems(value: object, limit: number): unknown[] | Set<unknown> | Map<unknown, unknown> {
  if (value instanceof Described) return value.contents(limit);
  return isList(value) || value instanceof Set || value instanceof Map
    ? value
    : Object.entries(value);
}

/** Returns the items to serialize, and the container's full length. */
export function itemsOf(value: object): [items: unknown[], length: number] {
  const all = allItems(value, MAX_ITEMS);
  const length =
    value instanceof Described ? value.itemCount : 'size' in all ? all.size : all.length;
  const count = describedCount(length, isList(all) && isContainer(all[0]));
  if (count === length) return [Array.isArray(all) ? all : [...all], length];
  const iterator = all[Symbol.iterator]();
  return [Array.from({ length: count }, () => iterator.next().value), length];
}

export function describe(value: unknown, nesting = 0): string {
  if (value === undefined || value === null) return 'null';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, MAX_TEXT));
  if (typeof value === 'boolean' || typeof value === 'bigint' || Number.isFinite(value))
    return `${value}`.slice(0, MAX_TEXT);
  if (isContainer(value) && nesting < MAX_NESTING) {
    const [items, length] = itemsOf(value);
    return enclose(
      value,
      Array.from(items, (item) => describe(item, nesting + 1)),
      length,
    );
  }
  if (value instanceof Described) return value.asJson();
  return other(typeof value === 'number' ? `${value}` : `<${value.constructor?.name ?? 'object'}>`);
}

export function inFull(result: unknown): string {
  if (!isContainer(result) || kindOf(result) === 'map') return describe(result);
  const items = [...allItems(result, MAX_BOARDS)].slice(0, MAX_BOARDS);
  return enclose(
    result,
    items.map((item) => describe(item)),
    sizeOf(result),
  );
}

function kindOf(value: object): ContainerKind {
  if (value instanceof Described) return value.containerKind as ContainerKind;
  if (value instanceof Set) return 'set';
  return isList(value) ? 'list' : 'map';
}

export function enclose(value: object, parts: string[], length: number): string {
  const kind = kindOf(value);
  const [first, second] = kind === 'list' ? (allItems(value, 2) as unknown[]) : [];
  const isAliased = first === second && isContainer(first) && kindOf(first) === 'list';
  return container(isAliased ? 'aliased' : kind, parts, length);
}
