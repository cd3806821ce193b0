// The esbuild options of each kind of bundle. The tests bundle parts of www/ with them too.

import { build } from 'esbuild';
import { LANGUAGES, pythonFiles } from './add-ons.js';
import { assets, BROWSERS, eagerParts, externalWasm, glueFrom, inlineWasm } from './plugins.js';
import { root } from './run.js';
import { RELEASE } from './wasm.js';

/** @typedef {import('./wasm.js').Profile} Profile */
/** @typedef {import('esbuild').BuildOptions} BuildOptions */
/** @typedef {{ options: BuildOptions, workers: import('esbuild').BuildResult[] }} Setup */

/**
 * @param {Profile} profile
 * @returns {BuildOptions}
 */
export const commonOptions = ({ outDir, isOptimized }) => ({
  absWorkingDir: root,
  bundle: true,
  minify: isOptimized,
  sourcemap: !isOptimized,
  target: ['es2022', ...BROWSERS],
  outdir: outDir,
  logLevel: 'warning',
  metafile: true,
});

/**
 * Bundles a worker in memory. Its source is embedded in the script that starts it.
 * @param {Profile} profile
 * @param {string} entry
 * @param {BuildOptions} options
 */
export async function bundleWorker(profile, entry, options) {
  const result = await build({
    ...commonOptions(profile),
    ...options,
    entryPoints: [entry],
    sourcemap: !profile.isOptimized && 'inline',
    write: false,
  });
  return { result, source: result.outputFiles[0]?.text };
}

/**
 * @param {'eager' | 'lazy'} loading whether the bundle contains everything, or downloads its parts
 * @param {Profile} profile
 * @returns {Promise<Setup>}
 */
export async function elementOptions(loading, profile = RELEASE) {
  const isEager = loading === 'eager';
  const glue = glueFrom(profile.glueDir, isEager);
  const worker = await bundleWorker(profile, 'www/engine/pool/worker.ts', { plugins: [glue] });
  const options = {
    ...commonOptions(profile),
    plugins: [assets(), glue, ...(isEager ? [inlineWasm, eagerParts] : [externalWasm])],
    define: {
      WORKER_SOURCE: JSON.stringify(worker.source),
      TRANSLATIONS: JSON.stringify(LANGUAGES),
    },
  };
  return { options, workers: [worker.result] };
}

/**
 * For the add-on of the debug mode.
 * @param {Profile} profile
 * @returns {Promise<Setup>}
 */
export async function debuggerOptions(profile = RELEASE) {
  /** @param {string} language */
  const tracer = (language) =>
    bundleWorker(profile, `www/debugger/${language}/worker.ts`, {
      format: 'esm',
      loader: { '.py': 'text' },
    });
  const [python, javascript] = await Promise.all([tracer('python'), tracer('javascript')]);
  const options = {
    ...commonOptions(profile),
    plugins: [glueFrom(profile.glueDir, false), inlineWasm],
    define: {
      TRACER_SOURCES: JSON.stringify({ python: python.source, javascript: javascript.source }),
      PYTHON_FILES: JSON.stringify(pythonFiles()),
    },
  };
  return { options, workers: [python.result, javascript.result] };
}
