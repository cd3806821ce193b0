import { run, runTool, say } from './run.js';
import { WASM_TARGET } from './setup.js';
import { wasmEnv } from './wasm.js';

/** Checks everything except the types of www/, which the build checks. */
export function lint() {
  say('rustfmt, clippy, Biome and tsc');
  const clippy = ['clippy', '--locked', '--quiet'];
  const strict = ['--', '-D', 'warnings'];
  const wasmCrates = 'nqueens-wasm-*';
  run('cargo', ['fmt', '--all', '--check']);
  run('cargo', [...clippy, '--workspace', '--exclude', wasmCrates, '--all-targets', ...strict]);
  run('cargo', [...clippy, '-p', wasmCrates, '--target', WASM_TARGET, ...strict], {
    env: wasmEnv(),
  });
  runTool('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
  runTool('typescript/bin/tsc', ['-p', 'scripts']);
}
