import { build } from './lib/build.js';
import { installChromium } from './lib/chromium.js';
import { installActionlint, installPythonTools } from './lib/host-tools.js';
import { ONE_FILE_AT_A_TIME, runSuite } from './lib/suite.js';

await build();
await installChromium();
installPythonTools();
installActionlint();

runSuite('hosts', ONE_FILE_AT_A_TIME);
runSuite('firefox-webkit', ONE_FILE_AT_A_TIME);
