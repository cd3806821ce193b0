import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, wasmEnv } from './lib/build.js';
import { installChromium } from './lib/chromium.js';
import { installCppCompiler, installPython } from './lib/programs.js';
import { root, run, runTool, say } from './lib/run.js';
import { installRust, WASM_TARGET } from './lib/setup.js';

/** Ends a test that hangs. The slowest one builds the whole package from nothing. */
const HANG_MS = 900_000;

/** @param {string} suite */
function runSuite(suite) {
  say(`Tests in tests/${suite}`);
  const files = readdirSync(join(root, 'tests', suite))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => join('tests', suite, name));
  const options = ['--test', '--test-reporter=spec', `--test-timeout=${HANG_MS}`];
  run(process.execPath, [...options, ...files], { stdio: 'inherit' });
}

installRust(['clippy', 'rustfmt']);
// The build runs tsc over www/.
await build();
await installChromium();
installPython();
installCppCompiler();

say('rustfmt, clippy, Biome and tsc');
const strict = ['--', '-D', 'warnings'];
run('cargo', ['fmt', '--all', '--check']);
run('cargo', ['clippy', '--locked', '--workspace', '--all-targets', ...strict]);
run('cargo', ['clippy', '--locked', '--target', WASM_TARGET, ...strict], { env: wasmEnv() });
runTool('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
runTool('typescript/bin/tsc', ['-p', 'scripts']);

say('Rust tests');
run('cargo', ['test', '--locked'], { stdio: 'inherit' });
for (const suite of ['api', 'e2e', 'package']) runSuite(suite);
