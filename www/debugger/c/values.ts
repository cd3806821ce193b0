// Serializes values in a program's memory, in the JSON format that ../protocol.ts describes.

import { container, describedCount, MAX_BOARDS, MAX_NESTING, MAX_TEXT, other } from '../json.js';
import { type Layout, layoutOf } from './library.js';
import type { Memory } from './memory.js';
import { arrayOf, isScalar, type Type, type TypeOf } from './types.js';

const decoder = new TextDecoder();
const isPrintable = (byte: number): boolean => byte >= 32 && byte < 127;

export function describeScalar(memory: Memory, { kind, size }: Type, at: number): string {
  if (!memory.contains(at, size) || memory.isUndefined(at, size)) return 'null';
  const { view } = memory;
  const isSigned = kind !== 'unsigned';
  if (kind === 'bool') return `${view.getUint8(at) !== 0}`;
  if (kind === 'float')
    return other(`${size === 4 ? view.getFloat32(at, true) : view.getFloat64(at, true)}`);
  if (size === 4) return `${isSigned ? view.getInt32(at, true) : view.getUint32(at, true)}`;
  if (size === 2) return `${isSigned ? view.getInt16(at, true) : view.getUint16(at, true)}`;
  if (size > 4) return `${isSigned ? view.getBigInt64(at, true) : view.getBigUint64(at, true)}`;
  // A char may just be a small number.
  const byte = view.getInt8(at);
  return isPrintable(byte) ? JSON.stringify(String.fromCharCode(byte)) : `${byte}`;
}

/** Returns the array that a pointer points into, from that item on. */
export function arrayAt(memory: Memory, item: Type, at: number): Type | undefined {
  const block = memory.blockAt(at);
  if (!block) return undefined;
  // A parameter such as `int grid[n][n]` does not record its width, but the array itself does.
  if (block.type && block.start === at && item.kind === 'array') return block.type;
  const sized = item.size || item.kind !== 'array' ? item : item.item;
  return sized.size ? arrayOf(sized, Math.floor((block.end - at) / sized.size)) : undefined;
}

/** Describes one value, and notes which memory the description depends on. */
export class Describer {
  /** Pairs of a start and an end address. */
  readonly regions: number[] = [];

  /** @param isResult whether the outermost list is described in full */
  constructor(
    private readonly memory: Memory,
    private readonly isResult = false,
  ) {}

  describe(type: Type, at: number, nesting = 0): string {
    if (isScalar(type)) {
      this.#note(at, type.size);
      return describeScalar(this.memory, type, at);
    }
    if (nesting >= MAX_NESTING || !this.memory.contains(at, type.size)) return other('…');
    switch (type.kind) {
      case 'reference':
        return this.describe(type.target(), this.#read(at), nesting);
      case 'pointer':
        return this.#pointer(type, at, nesting);
      case 'array':
        return this.#array(type, at, nesting);
      case 'struct': {
        const parts = type.fields.map((it) => this.describe(it.type, at + it.offset, nesting + 1));
        return container('tuple', parts, parts.length);
      }
      case 'library':
        return this.#library(type, at, nesting);
      default:
        return other('…');
    }
  }

  /** Returns the bytes of a C string, without its terminator. */
  cString(at: number): Uint8Array {
    const bytes = this.memory.bytes.subarray(at, at + MAX_TEXT);
    const text = bytes.subarray(0, bytes.includes(0) ? bytes.indexOf(0) : undefined);
    this.#note(at, text.length + 1);
    return text;
  }

  #note(start: number, size: number): void {
    const { regions } = this;
    if (!this.memory.contains(start, size)) return;
    if (regions.at(-1) === start) regions[regions.length - 1] = start + size;
    else regions.push(start, start + size);
  }

  readonly #read = (at: number): number => {
    this.#note(at, 4);
    return this.memory.word(at);
  };

  #pointer(type: TypeOf<'pointer' | 'reference'>, at: number, nesting: number): string {
    const [target, address] = [type.target(), this.#read(at)];
    if (this.memory.isUndefined(at, 4)) return 'null';
    if (address === 0) return other('NULL');
    const array = arrayAt(this.memory, target, address);
    if (array) return this.describe(array, address, nesting);
    if (target.kind === 'char') return JSON.stringify(decoder.decode(this.cString(address)));
    return other(`0x${address.toString(16)}`);
  }

  #array({ item, length: declared }: TypeOf<'array'>, at: number, nesting: number): string {
    let length = Math.max(Number(declared) || 0, 0);
    if (item.kind === 'char' && length <= MAX_TEXT) {
      const bytes = this.memory.bytes.subarray(at, at + length - 1);
      // A grid's row may be only partly filled, so a shorter string is shown as characters.
      if (length > 1 && bytes.every(isPrintable) && this.memory.bytes[at + length - 1] === 0)
        return JSON.stringify(decoder.decode(this.cString(at)));
    }
    if (item.kind === 'pointer') {
      // A list of results is allocated in advance, so only its filled part is shown.
      let filled = 0;
      const isSet = (slot: number) => this.#read(slot) && !this.memory.isUndefined(slot, 4);
      while (filled < length && isSet(at + 4 * filled)) filled++;
      if (filled > 0 || !isSet(at + 4) || length < 2) length = filled;
    }
    return this.#items({ kind: 'list', item, start: at, length }, nesting);
  }

  #library(type: TypeOf<'library'>, at: number, nesting: number): string {
    const layout = layoutOf(type, at, this.#read);
    if (!layout) return other(type.name);
    const { kind, start = at, length } = layout;
    const size = kind === 'bits' ? Math.ceil(length / 8) : length * layout.item.size;
    // Its constructor has not run yet.
    const isValid = Number.isInteger(length) && (length === 0 || this.memory.contains(start, size));
    if (!isValid || (type.name !== 'array' && this.memory.isUndefined(at, 4))) {
      this.#note(at, 4);
      return 'null';
    }
    if (kind !== 'text' && kind !== 'bits') return this.#items(layout, nesting);
    const bytes = this.memory.bytes.subarray(start, start + Math.min(size, MAX_TEXT));
    this.#note(start, bytes.length);
    if (kind === 'text') return JSON.stringify(decoder.decode(bytes));
    const bit = (_: unknown, index: number) =>
      `${((bytes[index >> 3] ?? 0) >> (index & 7)) % 2 > 0}`;
    return container('list', Array.from({ length: describedCount(length, false) }, bit), length);
  }

  #items({ kind, item, start = 0, addresses, length }: Layout, nesting: number): string {
    const isWhole = this.isResult && nesting === 0;
    const count = isWhole
      ? Math.min(length, MAX_BOARDS)
      : describedCount(length, !isScalar(item) && kind !== 'map');
    const iterator = addresses?.[Symbol.iterator]();
    const parts = Array.from({ length: count }, (_, index) =>
      this.describe(
        item,
        iterator ? (iterator.next().value ?? 0) : start + index * item.size,
        nesting + 1,
      ),
    );
    const { memory } = this;
    const isAliased =
      item.kind === 'pointer' && length > 1 && memory.word(start) === memory.word(start + 4);
    return container(isAliased ? 'aliased' : (kind as 'list' | 'set' | 'map'), parts, length);
  }
}
