// Adds the C and C++ compiler to dist/. `npm start` runs this while it already serves the page.

import { buildCompiler } from './lib/build.js';

await buildCompiler();
