// Serializes values in the JSON format that ../protocol.ts describes.

/** A container with more items is described by its first few and its length. */
const MAX_ITEMS = 64;
const MAX_ROWS = 33;
const FIRST_ITEMS = 14;
export const MAX_NESTING = 4;
const MAX_TEXT = 1100;
const MAX_BOARDS = 400_000;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isList = (value: unknown): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

export const isContainer = (value: unknown): value is object =>
  isObject(value) &&
  (isList(value) || value instanceof Set || value instanceof Map || value.constructor === Object);

/** Returns the number of items. For `{ length: n }` it is n, as `Array.from` would create. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (!isObject(value)) return 0;
  if (value instanceof Set || value instanceof Map) return value.size;
  if (value instanceof ArrayBuffer) return value.byteLength;
  return (isContainer(value) && Number((value as unknown[]).length)) || 0;
}

/** Returns the items to serialize, and the container's full length. */
export function itemsOf(value: object): [items: unknown[], length: number] {
  const all =
    isList(value) || value instanceof Set || value instanceof Map ? value : Object.entries(value);
  const length = 'size' in all ? all.size : all.length;
  if (length <= (isList(all) && isObject(all[0]) ? MAX_ROWS : MAX_ITEMS))
    return [Array.isArray(all) ? all : [...all], length];
  const iterator = all[Symbol.iterator]();
  return [Array.from({ length: FIRST_ITEMS }, () => iterator.next().value), length];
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
  const other = typeof value === 'number' ? `${value}` : `<${value.constructor?.name ?? 'object'}>`;
  return JSON.stringify({ other });
}

export function inFull(result: unknown): string {
  if (!isList(result) && !(result instanceof Set)) return describe(result);
  const items = [...result].slice(0, MAX_BOARDS);
  return enclose(
    result,
    items.map((item) => describe(item)),
    sizeOf(result),
  );
}

const inOrder = (one: string, other: string): number =>
  Number(one) - Number(other) || (one < other ? -1 : 1);

export function enclose(value: object, parts: string[], length: number): string {
  let kind = 'map';
  if (value instanceof Set) kind = 'set';
  else if (isList(value)) kind = isList(value[0]) && value[0] === value[1] ? 'aliased' : 'list';
  if (kind === 'list' && parts.length === length) return `[${parts.join()}]`;
  return tagged(kind, kind === 'set' ? parts.toSorted(inOrder) : parts, length);
}

export const tagged = (kind: string, items: { join(): string }, length: number): string =>
  `{"kind":"${kind}","items":[${items.join()}],"length":${length}}`;
