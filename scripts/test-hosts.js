import { build } from './lib/build.js';
import { installChromium } from './lib/chromium.js';
import { installActionlint, installPythonTools } from './lib/host-tools.js';
import { runAsync } from './lib/run.js';
import { ONE_FILE_AT_A_TIME, runSuites } from './lib/suite.js';

await build();
await installChromium();
installPythonTools();
installActionlint();

const browsers = runAsync(process.execPath, ['scripts/install-programs.js', 'browsers']);
runSuites(['hosts'], ONE_FILE_AT_A_TIME);
await browsers;
runSuites(['firefox-webkit'], ONE_FILE_AT_A_TIME);
