// A board of more than 32 rows. Its queens stay in wasm memory, where they are painted from.

import type { Square } from './types.js';
import { searchWasm } from './wasm/search.js';
import type { Appearance, Camera, WideBoard as Held, Surface } from './wasm/types.js';

export const pairsIn = (numbers: Uint32Array): [number, number][] =>
  Array.from({ length: numbers.length / 2 }, (_, at) => [
    numbers[2 * at] as number,
    numbers[2 * at + 1] as number,
  ]);

/** The wasm memory that an owner's boards take turns in. */
interface Memory {
  serial: number;
  held?: Held;
  /** The index of the board that is in it. */
  index?: number;
}

let memories = 0;

/** A board stays the same when its owner shows another: it is written anew when it is needed. */
export class WideBoard {
  /** It differs whenever the queens do, also from that of any other owner's board. */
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

  /** One of its owner's boards, which `fill` writes. */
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

  /** Undefined unless each row has one queen. */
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

  /** A paint that was already due then does nothing. */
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
