// The limits and the container notation of the JSON values that protocol.ts describes.

/** A container with more items is described by its first few and its length. */
export const MAX_ITEMS = 64;
const MAX_ROWS = 33;
const FIRST_ITEMS = 14;
export const MAX_NESTING = 4;
export const MAX_TEXT = 1100;
/** The limit for a program's result, which is otherwise described in full. */
export const MAX_BOARDS = 400_000;

export type ContainerKind = 'list' | 'aliased' | 'tuple' | 'set' | 'map';

/** Returns how many of a container's items are described. */
export const describedCount = (length: number, hasRows: boolean): number =>
  length <= (hasRows ? MAX_ROWS : MAX_ITEMS) ? length : FIRST_ITEMS;

const inOrder = (one: string, other: string): number =>
  Number(one) - Number(other) || (one < other ? -1 : 1);

export function container(kind: ContainerKind, parts: string[], length: number): string {
  if (kind === 'list' && parts.length === length) return `[${parts.join()}]`;
  return tagged(kind, kind === 'set' ? parts.toSorted(inOrder) : parts, length);
}

export const tagged = (kind: ContainerKind, items: { join(): string }, length: number): string =>
  `{"kind":"${kind}","items":[${items.join()}],"length":${length}}`;

/** A value that is only displayed. */
export const other = (text: string): string => JSON.stringify({ other: text });
