// dist/nqueens.js: the element, and the functions as a global.

import * as functions from '../api/index.js';
import './index.js';

// The first copy stays, as its element does.
if (!Object.hasOwn(globalThis, 'NQueens')) Object.assign(globalThis, { NQueens: { ...functions } });
