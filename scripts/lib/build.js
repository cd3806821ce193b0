// Rust → wasm → glue → wasm-opt → bundles, types, notices and pages, all into dist/.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { copyAddOns } from './add-ons.js';
import { writeLanguageScripts } from './languages.js';
import { NOTICES, notices } from './notices.js';
import { root, runAlongside, runTool, say } from './run.js';
import { cacheDir, installPackages, installRust, WASM_TARGET } from './setup.js';
import { writeSingleFile, writeSiteFolder } from './site.js';

/** The crate is built twice, each time with a target folder of its own so that both stay fresh. */
export const WASM_BUILDS = [
  { folder: 'target', flags: [] },
  { folder: 'target/diagnose', flags: ['--features', 'diagnose'] },
];

/** The compiler flags of every wasm build, clippy's included. */
export function wasmEnv() {
  const flags = [
    '-Ctarget-feature=+simd128',
    // Panic locations would otherwise ship the builder's home folder.
    `--remap-path-prefix=${homedir()}=~`,
    // The hot loops ask for their own SIMD.
    '-Cno-vectorize-loops',
    '-Cno-vectorize-slp',
  ];
  return { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
}

export async function build() {
  installPackages();
  installRust();
  // Each keeps only one core busy for most of its time.
  await Promise.all(WASM_BUILDS.map(buildWasm));
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  say('Bundling');
  // Loaded only now, because they import packages that may just have been installed.
  const { bundle } = await import('./bundle.js');
  const { manifest } = await import('./manifest.js');
  const { generateConstants, generateMessageTypes } = await import('./generate.js');
  await generateConstants();
  generateMessageTypes();
  const inputs = await bundle();
  runTool('typescript/bin/tsc', ['-p', 'www']);
  writeFileSync(join(root, 'dist', 'custom-elements.json'), JSON.stringify(manifest(), null, 2));
  writeFileSync(join(root, 'dist', NOTICES), notices(inputs));
  copyAddOns();
  writeLanguageScripts();
  writeSiteFolder();
  writeSingleFile();
}

/** @param {(typeof WASM_BUILDS)[number]} build */
async function buildWasm({ folder, flags }) {
  say(`Compiling Rust to wasm in ${folder}/`);
  const glueDir = join(root, folder, 'glue');
  const release = ['--release', '--target', WASM_TARGET, '--target-dir', folder, ...flags];
  // Cargo skips link-time optimisation while it also builds an rlib.
  const only = ['--lib', '--crate-type', 'cdylib'];
  await runAlongside('cargo', ['rustc', '--locked', ...only, ...release], { env: wasmEnv() });

  const compiled = join(root, folder, WASM_TARGET, 'release', 'nqueens.wasm');
  const stamp = join(glueDir, 'source-hash');
  const hash = createHash('sha256')
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .update(readFileSync(join(root, 'scripts', 'bindgen', 'src', 'main.rs')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  say('Generating the glue (the first time, its generator is built too)');
  await runOwnTool('bindgen', compiled, glueDir);

  say('Optimising the wasm');
  const wasm = join(glueDir, 'nqueens_bg.wasm');
  // Engines swap in optimised code only between calls, so hot functions must stay functions.
  const keepCalls = ['--one-caller-inline-max-function-size', '60'];
  const strip = ['--strip-debug', '--strip-producers'];
  const passes = ['-O3', '--low-memory-unused', '--zero-filled-memory'];
  const optimiser = join(root, 'node_modules', 'binaryen', 'bin', 'wasm-opt');
  await runAlongside(process.execPath, [
    optimiser,
    wasm,
    ...passes,
    ...keepCalls,
    ...strip,
    '-o',
    wasm,
  ]);
  await runOwnTool('deflate', wasm, `${wasm}.deflated`);
  writeFileSync(stamp, hash);
}

/**
 * Runs a program of scripts/bindgen.
 * @param {string} name
 * @param {string[]} args
 */
function runOwnTool(name, ...args) {
  const tool = ['-p', 'bindgen', '--bin', name, '--target-dir', join(cacheDir, 'bindgen')];
  return runAlongside('cargo', ['run', '--locked', '--quiet', ...tool, '--', ...args]);
}
