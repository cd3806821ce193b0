// dist/nqueens.js: the element, and the functions as a global.

import * as functions from '../api/index.js';
import './index.js';

// If the script is loaded twice, the first copy wins, as it does for the element.
if (!Object.hasOwn(globalThis, 'NQueens')) Object.assign(globalThis, { NQueens: { ...functions } });
