// The program's memory, and the arrays and allocations in it.

import type { Type } from './types.js';

/** In bytes. Must match MARGIN in system/runtime.c. */
export const HEAP_MARGIN = 128;
/** The margin of a declared array is larger, so that it holds a whole row of a large grid. */
export const ARRAY_MARGIN = 1024;

/** Fills memory that has no value. It is no part of any UTF-8 text, and no usual sentinel. */
const UNDEFINED_BYTE = 0xf5;
/** The margins keep two blocks from sharing a page of this size. */
const PAGE_BITS = 7;

export interface Block {
  start: number;
  end: number;
  margin: number;
  /** The type of a declared array. An allocation has none. */
  type?: Type;
}

export class Memory {
  #bytes = new Uint8Array();
  #view = new DataView(new ArrayBuffer(0));
  readonly #pages = new Map<number, Block>();
  memory?: WebAssembly.Memory;

  /** A view becomes empty when the memory grows. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0 && this.memory) {
      this.#bytes = new Uint8Array(this.memory.buffer);
      this.#view = new DataView(this.memory.buffer);
    }
    return this.#bytes;
  }

  get view(): DataView {
    return this.bytes && this.#view;
  }

  contains(address: number, size: number): boolean {
    return address >= ARRAY_MARGIN && size >= 0 && address + size <= this.bytes.length;
  }

  word(address: number): number {
    return this.contains(address, 4) ? this.#view.getUint32(address, true) : 0;
  }

  forget(start: number, end: number): void {
    this.bytes.fill(UNDEFINED_BYTE, start, end);
  }

  isUndefined(address: number, size: number): boolean {
    const { bytes } = this;
    for (let at = address; at < address + size; at++)
      if (bytes[at] !== UNDEFINED_BYTE) return false;
    return true;
  }

  add(block: Block): void {
    for (let page = block.start >> PAGE_BITS; page <= block.end >> PAGE_BITS; page++)
      this.#pages.set(page, block);
  }

  remove(block: Block): void {
    for (let page = block.start >> PAGE_BITS; page <= block.end >> PAGE_BITS; page++)
      if (this.#pages.get(page) === block) this.#pages.delete(page);
  }

  /** Returns the block that a pointer points into, or just past. */
  blockAt(address: number): Block | undefined {
    const block = this.#pages.get(address >> PAGE_BITS);
    return block && block.start <= address && address <= block.end ? block : undefined;
  }
}
