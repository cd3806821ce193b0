// A board of more than 32 rows. Its queens stay in wasm memory, and are painted from there.

import type { Square } from './types.js';
import { searchWasm } from './wasm/search.js';
import type { Appearance, Camera, WideBoard as Held, Surface } from './wasm/types.js';

export const pairsIn = (numbers: Uint32Array): [number, number][] =>
  Array.from({ length: numbers.length / 2 }, (_, at) => [
    numbers[2 * at] as number,
    numbers[2 * at + 1] as number,
  ]);

/** The wasm memory that all the boards of one owner share. It holds one board at a time. */
interface Memory {
  serial: number;
  held?: Held;
  /** The index of the board that it currently holds. */
  index?: number;
}

let memories = 0;

/**
 * An immutable board. If another board has overwritten the shared memory, it is refilled on demand.
 */
export class WideBoard {
  /** Differs whenever the queens differ, even between the boards of different owners. */
  readonly version: string;
  readonly #memory: Memory;
  readonly #index?: number;
  readonly #fill?: (board: Held) => void;

  constructor(
    readonly n: number,
    memory: Memory = { serial: ++memories, held: new (searchWasm().WideBoard)() },
    index?: number,
    fill?: (board: Held) => void,
  ) {
    [this.#memory, this.#index, this.#fill] = [memory, index, fill];
    this.version = `${memory.serial} ${index}`;
    this.#load();
  }

  /** Returns another board that shares this one's memory. `fill` writes its queens there. */
  show(index: number, fill: (board: Held) => void): WideBoard {
    return new WideBoard(this.n, this.#memory, index, fill);
  }

  queens(limit = 2 ** 31): Square[] {
    return pairsIn(this.#load()?.queens(false, limit) ?? new Uint32Array());
  }

  attacked(limit: number): Square[] {
    return pairsIn(this.#load()?.queens(true, limit) ?? new Uint32Array());
  }

  visible(camera: Camera, limit: number): Square[] {
    return pairsIn(this.#load()?.visible(camera, limit) ?? new Uint32Array());
  }

  /** Returns each row's column, or undefined unless every row has exactly one queen. */
  columns(): Uint32Array | undefined {
    return this.#load()?.columns();
  }

  paint(
    context: CanvasRenderingContext2D,
    camera: Camera,
    surface: Surface,
    appearance: Appearance,
  ): void {
    this.#load()?.paint(context, camera, surface, appearance);
  }

  /** Frees the shared memory. A paint that was already scheduled then does nothing. */
  free(): void {
    this.#memory.held?.free();
    this.#memory.held = undefined;
  }

  #load(): Held | undefined {
    const { held, index } = this.#memory;
    if (held && index !== this.#index) this.#fill?.(held);
    this.#memory.index = this.#index;
    return held;
  }
}
