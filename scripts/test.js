// `npm test` runs everything. `npm test -- NAME…` runs only those suites or files.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, WASM_BUILDS, wasmEnv } from './lib/build.js';
import { fail, root, run, runAsync, runTool, say } from './lib/run.js';
import { installPackages, installRust, WASM_TARGET } from './lib/setup.js';
import { ONE_FILE_AT_A_TIME, runSuites, testFiles } from './lib/suite.js';

const NODE_SUITES = ['verdicts', 'api', 'state', 'release', 'browser'];
const ALL = ['lint', 'rust', ...NODE_SUITES, 'install'];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = chosen.find((name) => !ALL.includes(name) && testFiles(name).length === 0);
if (unknown)
  fail(`There is no suite ${unknown}. Choose from ${ALL.join(', ')}, or a file such as api/tasks.`);
const inNode = chosen.filter((name) => !['lint', 'rust', 'install'].includes(name));

installPackages();
const needsPrograms = chosen.some((name) => /^(state|release|browser|install)/.test(name));
const programs = needsPrograms && runAsync(process.execPath, ['scripts/install-programs.js']);
installRust(['clippy', 'rustfmt']);
// The build runs tsc over www/.
if (chosen.some((name) => name !== 'rust')) await build();

if (chosen.includes('lint')) {
  say('rustfmt, clippy, Biome and tsc');
  const strict = ['--', '-D', 'warnings'];
  // rustfmt does not follow the macro that declares the problems.
  run('cargo', ['fmt', '--all', '--check', '--', ...problemFiles()]);
  run('cargo', ['clippy', '--locked', '--workspace', '--all-targets', ...strict]);
  for (const { flags } of WASM_BUILDS)
    run('cargo', ['clippy', '--locked', '--target', WASM_TARGET, ...flags, ...strict], {
      env: wasmEnv(),
    });
  runTool('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
  runTool('typescript/bin/tsc', ['-p', 'scripts']);
}
if (chosen.includes('rust')) {
  say('Rust tests');
  run('cargo', ['test', '--locked'], { stdio: 'inherit' });
}
await programs;
if (inNode.length > 0) runSuites(inNode);
// Packing builds dist/ anew, which the other files read.
if (chosen.includes('install')) runSuites(['install'], ONE_FILE_AT_A_TIME);

function problemFiles() {
  const folder = join(root, 'src', 'notation', 'problems');
  return readdirSync(folder).map((name) => join(folder, name));
}
