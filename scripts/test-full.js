// `npm run test:full`: every test that `npm test` leaves out.

import { build, buildCompiler } from './lib/build.js';
import { installChromium } from './lib/chromium.js';
import { installActionlint, installPythonTools } from './lib/host-tools.js';
import { installPython } from './lib/programs.js';
import { runAsync } from './lib/run.js';
import { runSuites } from './lib/suite.js';

/** @param {string} group see install-programs.js */
const install = (group) => runAsync(process.execPath, ['scripts/install-programs.js', group]);

await build();
await buildCompiler();
await installChromium();
installPython();
installPythonTools();
installActionlint();

// Each group of programs is installed while the tests before it run.
const compilers = install('compilers');
runSuites(['slow', 'release']);
await compilers;
const browsers = install('browsers');
runSuites(['browser', 'listings']);
runSuites(['install', 'hosts']);
await browsers;
runSuites(['firefox-webkit']);
