// Installs the `compilers` or the `browsers` that `npm run test:full` needs. It is a separate
// process, so that a new machine can run other tests while it waits for apt.

import { installFirefox, installPuppeteer, installWebKit } from './lib/browsers.js';
import { installCppCompiler, installJdk, installLatex } from './lib/programs.js';

if (process.argv[2] === 'browsers') {
  const isWanted = (/** @type {string} */ name) => process.env.BROWSERS?.includes(name) ?? true;
  installPuppeteer();
  if (isWanted('firefox')) await installFirefox();
  if (isWanted('webkit')) await installWebKit();
} else {
  installCppCompiler();
  installJdk();
  installLatex();
}
