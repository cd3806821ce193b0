// Writes the JavaScript bundles.

import { join, parse } from 'node:path';
import { build } from 'esbuild';
import { DEBUGGER, GIF, PARTS } from './add-ons.js';
import { bundleModuleScript } from './module-script.js';
import { NOTICES } from './notices.js';
import { commonOptions, debuggerOptions, elementOptions } from './options.js';
import { minifyAgain, withPackedTexts } from './packing.js';
import { bundleTracer, writeJava } from './runtimes.js';
import { RELEASE } from './wasm.js';

const BANNER = `/*! nqueens-wasm, MIT license. Its libraries' licenses are in its ${NOTICES}. */`;

/**
 * @param {import('esbuild').BuildOptions} options
 * @param {string} entry
 * @param {string} file
 */
const bundleClassicScript = (options, entry, file) =>
  build({
    ...options,
    entryPoints: [{ in: entry, out: parse(file).name }],
    format: 'iife',
    banner: { js: BANNER },
  });

/**
 * Writes what index.html needs: the page's script, the module script and the add-ons.
 * @param {import('./wasm.js').Profile} profile
 */
export async function bundleSite(profile) {
  const common = commonOptions(profile);
  const { options, workers } = await debuggerOptions(profile);
  const [{ results, preloads }, ...scripts] = await Promise.all([
    bundleModuleScript(profile, BANNER),
    bundleClassicScript(common, 'www/page/index.ts', 'page.js'),
    bundleClassicScript(common, 'www/features/export/gif/add-on/index.ts', GIF),
    bundleClassicScript(options, 'www/debugger/index.ts', DEBUGGER),
    writeJava(profile),
    // Only for the notices. Its folder is slow to build, so it is written later.
    bundleTracer(profile, 'c').then(({ result }) => result),
  ]);
  return { results: [...workers, ...results, ...scripts], preloads };
}

/** Writes the bundles that contain everything: nqueens.js and the package's modules. */
async function bundlePackage() {
  const { options, workers } = await elementOptions('eager');
  const withoutDom = { ...options, inject: ['scripts/lib/no-dom.js'] };
  const entry = 'www/element/script.ts';
  const script = await bundleClassicScript(
    await withPackedTexts(withoutDom, entry),
    entry,
    'nqueens.js',
  );
  await minifyAgain(join(RELEASE.outDir, 'nqueens.js'));
  // The modules share one chunk, and therefore one wasm instance and one worker pool.
  const modules = await build({
    ...options,
    entryPoints: {
      index: 'www/api/index.ts',
      element: 'www/element/index.ts',
      command: 'www/command/main.ts',
    },
    format: 'esm',
    splitting: true,
    chunkNames: 'engine-[hash]',
    external: ['lit', 'node:*'],
    minify: false,
  });
  return [...workers, script, modules];
}

/** Returns the paths of all the source files, and the parts that the site should preload. */
export async function bundleAll() {
  const [{ results, preloads }, ofPackage] = await Promise.all([
    bundleSite(RELEASE),
    bundlePackage(),
  ]);
  const firstScripts = ['page.js', ...preloads.map((name) => join(PARTS, name))];
  for (const name of firstScripts.filter((each) => each.endsWith('.js')))
    await minifyAgain(join(RELEASE.outDir, name));
  const inputs = [...results, ...ofPackage].flatMap((it) => Object.keys(it.metafile?.inputs ?? {}));
  return { inputs, preloads };
}
