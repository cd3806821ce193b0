// Installs the programs that `npm test` needs, or with `browsers` those of `npm run test:hosts`.
// It is a process of its own, so that a new machine does other work while it waits for apt.

import { installFirefox, installPuppeteer, installWebKit } from './lib/browsers.js';
import { installChromium } from './lib/chromium.js';
import { installCppCompiler, installJdk, installLatex, installPython } from './lib/programs.js';

if (process.argv[2] === 'browsers') {
  const isWanted = (/** @type {string} */ name) => process.env.BROWSERS?.includes(name) ?? true;
  installPuppeteer();
  if (isWanted('firefox')) await installFirefox();
  if (isWanted('webkit')) await installWebKit();
} else {
  await installChromium();
  installPython();
  installCppCompiler();
  installJdk();
  installLatex();
}
