import { build, WASM_BUILDS, wasmEnv } from './lib/build.js';
import { installChromium } from './lib/chromium.js';
import { installCppCompiler, installJdk, installPython } from './lib/programs.js';
import { run, runTool, say } from './lib/run.js';
import { installRust, WASM_TARGET } from './lib/setup.js';
import { ONE_FILE_AT_A_TIME, runSuite } from './lib/suite.js';

installRust(['clippy', 'rustfmt']);
// The build runs tsc over www/.
await build();
await installChromium();
installPython();
installCppCompiler();
installJdk();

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
runSuite('api');
runSuite('state');
runSuite('release');
runSuite('browser');
// Packing builds dist/ anew, which the other files read.
runSuite('install', ONE_FILE_AT_A_TIME);
