// The memory layouts of libc++'s containers, for 32-bit pointers and its ABI version 2.

import { alignmentOf, type Type, type TypeOf } from './types.js';

/** Reads a word, and notes that the value depends on it. */
type Read = (address: number) => number;

export interface Layout {
  kind: 'list' | 'set' | 'map' | 'text' | 'bits';
  length: number;
  item: Type;
  /** The address of the first item, if the items are contiguous. */
  start?: number;
  addresses?: Iterable<number>;
}

const aligned = (offset: number, type: Type): number =>
  Math.ceil(offset / alignmentOf(type)) * alignmentOf(type);

function pairOf([key, value]: Type[]): Type {
  const [first, second] = [key as Type, value as Type];
  const offset = aligned(first.size, second);
  const fields = [
    { name: 'first', offset: 0, type: first },
    { name: 'second', offset, type: second },
  ];
  return { id: 'pair', kind: 'struct', name: 'pair', size: offset + second.size, fields };
}

/** A node of a red-black tree has two children, a parent and a color. */
function* inTree(node: number, item: Type, read: Read, depth = 0): Generator<number> {
  if (!node || depth > 64) return;
  yield* inTree(read(node), item, read, depth + 1);
  yield node + aligned(13, item);
  yield* inTree(read(node + 4), item, read, depth + 1);
}

function* inChain(first: number, next: number, read: Read): Generator<number> {
  for (let node = first; node; node = read(node + next)) yield node + 8;
}

function* inDeque(at: number, { size }: Type, read: Read): Generator<number> {
  const perBlock = size < 256 ? Math.floor(4096 / size) : 16;
  for (let index = read(at + 16); ; index++)
    yield read(read(at + 4) + 4 * Math.floor(index / perBlock)) + (index % perBlock) * size;
}

export function layoutOf(type: TypeOf<'library'>, at: number, read: Read): Layout | undefined {
  const [first, second] = type.arguments as [Type, Type | undefined];
  const isMap = type.name.endsWith('map');
  const keyed = () =>
    ({ kind: isMap ? 'map' : 'set', item: isMap ? pairOf(type.arguments) : first }) as const;
  switch (type.name) {
    case 'basic_string': {
      const last = read(at + 8) >>> 24;
      const [start, length] = last < 128 ? [at, last] : [read(at), read(at + 4)];
      return { kind: 'text', item: first, start, length };
    }
    case 'vector':
      return first.kind === 'bool'
        ? { kind: 'bits', item: first, start: read(at), length: read(at + 4) }
        : {
            kind: 'list',
            item: first,
            start: read(at),
            length: (read(at + 4) - read(at)) / first.size,
          };
    case 'array':
      return { kind: 'list', item: first, start: at, length: type.length };
    case 'bitset':
      return { kind: 'bits', item: first, start: at, length: type.length };
    case 'set':
    case 'multiset':
    case 'map': {
      const { kind, item } = keyed();
      return { kind, item, length: read(at + 8), addresses: inTree(read(at + 4), item, read) };
    }
    case 'unordered_set':
    case 'unordered_map':
      return { ...keyed(), length: read(at + 12), addresses: inChain(read(at + 8), 0, read) };
    case 'list':
      return {
        kind: 'list',
        item: first,
        length: read(at + 8),
        addresses: inChain(read(at + 4), 4, read),
      };
    case 'deque':
      return {
        kind: 'list',
        item: first,
        length: read(at + 20),
        addresses: inDeque(at, first, read),
      };
    case 'stack':
    case 'queue':
      return second?.kind === 'library' ? layoutOf(second, at, read) : undefined;
    default:
      return undefined;
  }
}
