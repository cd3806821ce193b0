import * as glue from '../../target/glue/nqueens.js';
import bytes from '../../target/glue/nqueens_bg.wasm';

export type {
  Exhibit,
  Leg,
  Obstacle,
  Outline,
  Reasons,
  Report,
  SquareList,
  Stride,
  Strip,
  TreeNode,
} from '../../target/glue/nqueens.js';
export type Exports = typeof glue;

/** A puzzle's open squares, a mask for each row: all that the searches need to know of it. */
export type Open = Uint32Array;

export { bytes as wasmBytes };

/** The Rust exports. The first call instantiates the module; the glue ignores the later ones. */
export function wasm(): Exports {
  glue.initSync({ module: bytes });
  return glue;
}
