// The release build: wasm, bundles, types, notices and pages, all written to dist/.

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyAddOns } from './add-ons.js';
import { writeLanguageScripts } from './languages.js';
import { NOTICES, notices } from './notices.js';
import { runTool, say } from './run.js';
import { installPackages, installRust } from './setup.js';
import { writeFirstBoard, writeSingleFile, writeSiteFolder } from './site.js';
import { buildWasm, RELEASE } from './wasm.js';

/**
 * Builds the wasm, and generates the TypeScript that the rest of www/ imports.
 * @param {import('./wasm.js').Profile} profile
 */
export async function generateSources(profile) {
  await buildWasm(profile);
  // Imported only now, because it needs packages that the build may just have installed.
  const { generateConstants, generateMessageTypes } = await import('./generate.js');
  await generateConstants(profile);
  generateMessageTypes();
}

export async function build() {
  installPackages();
  installRust();
  await generateSources(RELEASE);
  const { outDir } = RELEASE;
  rmSync(outDir, { recursive: true, force: true });
  say('Bundling');
  const { bundleAll } = await import('./bundle.js');
  const { manifest } = await import('./manifest.js');
  const { inputs, preloads } = await bundleAll();
  runTool('typescript/bin/tsc', ['-p', 'www']);
  writeFileSync(join(outDir, 'custom-elements.json'), JSON.stringify(manifest(), null, 2));
  writeFileSync(join(outDir, NOTICES), notices(inputs));
  copyAddOns(outDir);
  writeLanguageScripts(outDir);
  await writeFirstBoard();
  writeSiteFolder(preloads);
  writeSingleFile();
}

/**
 * Adds the C and C++ compiler to a build. The first time, this downloads clang and takes a minute.
 * @param {import('./wasm.js').Profile} profile
 */
export async function buildCompiler(profile = RELEASE) {
  await (await import('./runtimes.js')).writeC(profile);
}
