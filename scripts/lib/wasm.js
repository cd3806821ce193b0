// Compiles the crates in src/wasm, and writes each module with its JavaScript glue.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { root, runAsync, say } from './run.js';
import { cacheDir, WASM_TARGET } from './setup.js';

/**
 * @typedef {object} Profile
 * @property {string} cargoProfile
 * @property {string[]} modules folders of src/wasm
 * @property {string} glueDir
 * @property {string} outDir for the bundles
 * @property {boolean} isOptimized
 */

/** @type {Profile} The largest modules come first, so that wasm-opt overlaps with the rest. */
export const RELEASE = {
  cargoProfile: 'release',
  modules: ['combined', 'diagnose', 'reader', 'search', 'viewer', 'constants'],
  glueDir: join(root, 'target', 'glue'),
  outDir: join(root, 'dist'),
  isOptimized: true,
};

/** @type {Profile} */
export const DEVELOPMENT = {
  cargoProfile: 'watch',
  modules: RELEASE.modules.filter((name) => name !== 'combined'),
  glueDir: join(root, 'target', 'dev', 'glue'),
  outDir: join(root, 'target', 'dev', 'dist'),
  isOptimized: false,
};

/** The modules that are embedded in a script, and therefore need a compressed copy. */
const INLINED = ['combined', 'diagnose'];

/**
 * For dist/nqueens.js, the conversions to and from JavaScript are optimized for size alone. That
 * saves 5 KB. It would also slow the searches if one of these crates were linked as the top crate.
 */
const SMALL_CONVERSIONS = ['reader', 'search', 'shared', 'viewer'].flatMap((name) => [
  '--config',
  `profile.release.package.nqueens-wasm-${name}.opt-level="z"`,
]);

/** The environment of every wasm build, including clippy's. */
export function wasmEnv() {
  const flags = [
    '-Ctarget-feature=+simd128',
    // Panic locations would otherwise ship the builder's home folder.
    `--remap-path-prefix=${homedir()}=~`,
    // The hot loops use explicit SIMD, so automatic vectorization would only add size.
    '-Cno-vectorize-loops',
    '-Cno-vectorize-slp',
  ];
  return { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
}

/** @param {Profile} profile */
export async function buildWasm(profile) {
  say('Compiling Rust to wasm');
  const generator = buildGlueGenerator();
  /** @type {Promise<unknown>[]} */
  const finishing = [generator];
  for (const name of profile.modules) {
    // The crates are ordinary libraries, so that `combined` can link three of them.
    const crate = ['-p', `nqueens-wasm-${name}`, '--crate-type', 'cdylib'];
    const target = ['--profile', profile.cargoProfile, '--target', WASM_TARGET];
    const config = name === 'combined' ? SMALL_CONVERSIONS : [];
    await runAsync('cargo', ['rustc', '--locked', '--quiet', ...crate, ...target, ...config], {
      env: wasmEnv(),
    });
    finishing.push(generator.then((program) => finish(name, profile, program)));
  }
  await Promise.all(finishing);
}

/** Returns the path of the program in scripts/bindgen. */
async function buildGlueGenerator() {
  const folder = join(cacheDir, 'bindgen');
  await runAsync('cargo', [
    'build',
    '--locked',
    '--quiet',
    '-p',
    'bindgen',
    '--target-dir',
    folder,
  ]);
  return join(folder, 'debug', 'bindgen');
}

/**
 * Generates the glue, then optimizes and compresses the module. Skipped if nothing has changed.
 * @param {string} name
 * @param {Profile} profile
 * @param {string} generator
 */
async function finish(name, { cargoProfile, glueDir, isOptimized }, generator) {
  const compiled = join(root, 'target', WASM_TARGET, cargoProfile, `nqueens_wasm_${name}.wasm`);
  const stamp = join(glueDir, `${name}.hash`);
  const hash = createHash('sha256')
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .update(readFileSync(join(root, 'scripts', 'bindgen', 'src', 'main.rs')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  await runAsync(generator, [compiled, glueDir, name]);
  const wasm = join(glueDir, `${name}_bg.wasm`);
  if (isOptimized) {
    numberImports([wasm, join(glueDir, `${name}.js`)]);
    await optimize(wasm);
  }
  if (INLINED.includes(name)) {
    // Imported only now, because the build may just have installed it.
    const zstd = await (await import('@hpcc-js/wasm-zstd')).Zstd.load();
    const level = isOptimized ? 19 : 1;
    writeFileSync(`${wasm}.zst`, zstd.compress(readFileSync(wasm), level));
  }
  writeFileSync(stamp, hash);
}

/**
 * Replaces the hash in each import's name with a number of the same length. The hashes cannot be
 * compressed, and each one is in the wasm, in the glue and in the worker's copy of the glue.
 * @param {string[]} paths
 */
function numberImports(paths) {
  /** @type {Map<string, string>} */
  const numbers = new Map();
  /** @type {(all: string, name: string, hash: string) => string} */
  const renumber = (_, name, hash) => {
    if (!numbers.has(hash)) numbers.set(hash, `${numbers.size}`.padStart(hash.length, '0'));
    return name + numbers.get(hash);
  };
  for (const path of paths) {
    const text = readFileSync(path, 'latin1').replace(/(__wbg_\w+?_)([\da-f]{16})/g, renumber);
    writeFileSync(path, text, 'latin1');
  }
}

/** @param {string} wasm */
function optimize(wasm) {
  const program = join(root, 'node_modules', 'binaryen', 'bin', 'wasm-opt');
  const passes = ['-O3', '--low-memory-unused', '--zero-filled-memory'];
  // Browsers switch to optimized code only between calls, so hot functions must not be inlined.
  const keepCalls = ['--one-caller-inline-max-function-size', '60'];
  const strip = ['--strip-debug', '--strip-producers'];
  return runAsync(process.execPath, [program, wasm, ...passes, ...keepCalls, ...strip, '-o', wasm]);
}
