import { build, WASM_BUILDS, wasmEnv } from './lib/build.js';
import { run, runAlongside, runTool, say } from './lib/run.js';
import { installPackages, installRust, WASM_TARGET } from './lib/setup.js';
import { ONE_FILE_AT_A_TIME, runSuites } from './lib/suite.js';

installPackages();
const programs = runAlongside(process.execPath, ['scripts/install-programs.js']);
installRust(['clippy', 'rustfmt']);
// The build runs tsc over www/.
await build();

say('rustfmt, clippy, Biome and tsc');
const strict = ['--', '-D', 'warnings'];
run('cargo', ['fmt', '--all', '--check']);
run('cargo', ['clippy', '--locked', '--workspace', '--all-targets', ...strict]);
for (const { flags } of WASM_BUILDS)
  run('cargo', ['clippy', '--locked', '--target', WASM_TARGET, ...flags, ...strict], {
    env: wasmEnv(),
  });
runTool('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
runTool('typescript/bin/tsc', ['-p', 'scripts']);

say('Rust tests');
run('cargo', ['test', '--locked'], { stdio: 'inherit' });
await programs;
runSuites(['api', 'state', 'release', 'browser']);
// Packing builds dist/ anew, which the other files read.
runSuites(['install'], ONE_FILE_AT_A_TIME);
