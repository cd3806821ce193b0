// `npm test` runs the everyday tests. `npm test -- NAME…` runs only those suites or files.

import { build, buildCompiler } from './lib/build.js';
import { installChromium } from './lib/chromium.js';
import { lint } from './lib/lint.js';
import { fail, run, say } from './lib/run.js';
import { installPackages, installRust } from './lib/setup.js';
import { EVERYDAY_SUITES, runSuites, testFiles } from './lib/suite.js';

const OTHER_STEPS = ['lint', 'rust'];
const ALL = [...OTHER_STEPS, ...EVERYDAY_SUITES];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const suites = chosen.filter((name) => !OTHER_STEPS.includes(name));
const unknown = suites.find((name) => testFiles(name).length === 0);
if (unknown)
  fail(
    `There is no suite ${unknown}. Name lint, rust, a folder of tests/, or a file such as api/tasks.`,
  );

installPackages();
installRust(['clippy', 'rustfmt']);
if (chosen.some((name) => name !== 'rust')) await build();
if (suites.some((name) => !EVERYDAY_SUITES.includes(name.split('/')[0] ?? '')))
  await buildCompiler();
if (chosen.includes('lint')) lint();
if (chosen.includes('rust')) {
  say('Rust tests');
  run('cargo', ['test', '--locked', '--quiet'], { stdio: 'inherit' });
}
if (suites.some((name) => !/^(api|state|verdicts)/.test(name))) await installChromium();
if (suites.length > 0) runSuites(suites);
