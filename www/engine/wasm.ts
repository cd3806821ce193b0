import * as glue from '../../target/glue/nqueens.js';
import packed, { length } from '../../target/glue/nqueens_bg.wasm';
import { unpacked } from './unpack.js';

export type * from '../../target/glue/nqueens.js';
export type Exports = typeof glue;

/** A puzzle's open squares, a mask for each row: all that the searches need to know of it. */
export type Open = Uint32Array;

export const wasmBytes: Uint8Array<ArrayBuffer> = unpacked(packed, length);

/** The Rust exports. The first call instantiates the module; the glue ignores the later ones. */
export function wasm(): Exports {
  glue.initSync({ module: wasmBytes });
  return glue;
}
