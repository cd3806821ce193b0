// `npm run check`: the formatters, the linters and the type checkers.

import { generateSources } from './lib/build.js';
import { lint } from './lib/lint.js';
import { runTool } from './lib/run.js';
import { installPackages, installRust } from './lib/setup.js';
import { RELEASE } from './lib/wasm.js';

installPackages();
installRust(['clippy', 'rustfmt']);
// The TypeScript imports the types that wasm-bindgen generates.
await generateSources(RELEASE);
runTool('typescript/bin/tsc', ['-p', 'www']);
lint();
