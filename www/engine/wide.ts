// A board of more than 32 rows. Its queens stay in wasm memory, where they are painted from.

import { nextTurn } from './host.js';
import type { Square } from './types.js';
import {
  type Appearance,
  type Camera,
  type WideBoard as Held,
  type Surface,
  wasm,
} from './wasm.js';

/** So many are written in a few milliseconds. */
const COLUMNS_AT_ONCE = 50_000;

export const pairsIn = (numbers: Uint32Array): [number, number][] =>
  Array.from({ length: numbers.length / 2 }, (_, at) => [
    numbers[2 * at] as number,
    numbers[2 * at + 1] as number,
  ]);

let versions = 0;

export class WideBoard {
  /** It differs whenever the queens do, also from that of any other board. */
  version = 0;
  #held?: Held = new (wasm().WideBoard)();
  #shown?: number;

  constructor(readonly n: number) {}

  /** Has `fill` write one of its owner's boards here, unless that one is here already. */
  show(index: number, fill: (board: Held) => void): this {
    if (this.#held && index !== this.#shown) {
      fill(this.#held);
      [this.#shown, this.version] = [index, ++versions];
    }
    return this;
  }

  queens(limit = 2 ** 31): Square[] {
    return pairsIn(this.#held?.queens(false, limit) ?? new Uint32Array());
  }

  attacked(limit: number): Square[] {
    return pairsIn(this.#held?.queens(true, limit) ?? new Uint32Array());
  }

  visible(camera: Camera, limit: number): Square[] {
    return pairsIn(this.#held?.visible(camera, limit) ?? new Uint32Array());
  }

  /** Undefined unless each row has one queen. */
  columns(): Uint32Array | undefined {
    return this.#held?.columns();
  }

  paint(
    context: CanvasRenderingContext2D,
    camera: Camera,
    surface: Surface,
    appearance: Appearance,
  ): void {
    this.#held?.paint(context, camera, surface, appearance);
  }

  /** A paint that was already due then does nothing. */
  free(): void {
    this.#held?.free();
    this.#held = undefined;
  }
}

/** The parts of a list such as `[1, 3, 0, 2]`. */
export async function writeColumns(columns: Uint32Array): Promise<string[]> {
  const parts: string[] = [];
  for (let start = 0; start < columns.length; start += COLUMNS_AT_ONCE) {
    parts.push(start ? ', ' : '[', columns.subarray(start, start + COLUMNS_AT_ONCE).join(', '));
    await nextTurn();
  }
  return [...parts, ']\n'];
}
