// dist/nqueens.js: the element, and the functions as a global.

// First, so that its text does not part the two copies of the glue, which gzip stores as one.
import '../../target/glue/nqueens_bg.wasm';
import * as functions from '../engine/index.js';
import './index.js';

// The first copy stays, as its element does.
if (!Object.hasOwn(globalThis, 'NQueens')) Object.assign(globalThis, { NQueens: { ...functions } });
