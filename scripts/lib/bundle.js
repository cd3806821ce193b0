import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { build, transform } from 'esbuild';
import { DEBUGGER, GIF, LANGUAGES, pythonFiles } from './add-ons.js';
import { withoutComments } from './languages.js';
import { listings } from './listings/index.js';
import { NOTICES } from './notices.js';
import { root } from './run.js';

/** The oldest that work; docs/embedding.md says why. */
const BROWSERS = ['chrome117', 'firefox121', 'safari16.4'];

/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ['es2022', ...BROWSERS],
  outdir: 'dist',
  logLevel: 'warning',
  metafile: true,
};

const BANNER = `/*! nqueens-wasm, MIT licence. Its libraries' licences are in its ${NOTICES}. */`;

/**
 * A style sheet is imported as its minified text, for the element to adopt.
 * @type {import('esbuild').Plugin}
 */
const cssAsText = {
  name: 'css-as-text',
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: /** @type {const} */ ('css'), minify: true, target: BROWSERS };
      const { code } = await transform(await readFile(path), options);
      return { contents: code, loader: 'text' };
    });
  },
};

/**
 * The wasm is imported deflated, as base64.
 * @type {import('esbuild').Plugin}
 */
const wasmAsText = {
  name: 'wasm-as-text',
  setup(plugin) {
    plugin.onLoad({ filter: /\.wasm$/ }, async ({ path }) => {
      const wasm = await readFile(path);
      const packed = await readFile(`${path}.deflated`, 'base64');
      return { contents: `export default '${packed}'; export const length = ${wasm.length};` };
    });
  },
};

/**
 * A catalogue is imported as its text, without the comments for translators.
 * @type {import('esbuild').Plugin}
 */
const fluentAsText = {
  name: 'fluent-as-text',
  setup(plugin) {
    plugin.onLoad({ filter: /\.ftl$/ }, async ({ path }) => ({
      contents: withoutComments(await readFile(path, 'utf8')),
      loader: 'text',
    }));
  },
};

/** How www/ is bundled, and the files that the worker is made from. */
export async function webOptions() {
  const worker = await build({ ...common, entryPoints: ['www/engine/worker.ts'], write: false });
  const options = {
    ...common,
    plugins: [cssAsText, wasmAsText, fluentAsText],
    define: {
      WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text),
      LISTINGS: JSON.stringify(listings()),
      TRANSLATIONS: JSON.stringify(LANGUAGES),
    },
  };
  return { options, worker };
}

/** How the Your code mode's add-on is bundled, and the files that its two workers are made from. */
export async function debuggerOptions() {
  /** @param {string} language */
  const tracer = (language) =>
    build({
      ...common,
      entryPoints: [`www/debugger/${language}/worker.ts`],
      format: 'esm',
      loader: { '.py': 'text' },
      write: false,
    });
  const [python, javascript] = await Promise.all([tracer('python'), tracer('javascript')]);
  const options = {
    ...common,
    plugins: [wasmAsText],
    define: {
      TRACER_SOURCES: JSON.stringify({
        python: python.outputFiles[0]?.text,
        javascript: javascript.outputFiles[0]?.text,
      }),
      PYTHON_FILES: JSON.stringify(pythonFiles()),
    },
  };
  return { options, workers: [python, javascript] };
}

async function bundleDebugger() {
  const { options, workers } = await debuggerOptions();
  const addOn = await build({
    ...options,
    entryPoints: [{ in: 'www/debugger/index.ts', out: parse(DEBUGGER).name }],
    format: 'iife',
    banner: { js: BANNER },
  });
  return [...workers, addOn];
}

/** Writes the bundles, and returns the paths of the files that they were made from. */
export async function bundle() {
  const { options, worker } = await webOptions();
  const scripts = await build({
    ...options,
    entryPoints: { nqueens: 'www/element/script.ts', page: 'www/page/index.ts' },
    format: 'iife',
    banner: { js: BANNER },
    inject: ['scripts/lib/no-dom.js'],
  });
  // The modules share one chunk, and so one wasm instance and one pool.
  const modules = await build({
    ...options,
    entryPoints: {
      index: 'www/engine/index.ts',
      element: 'www/element/index.ts',
      command: 'www/command/main.ts',
    },
    format: 'esm',
    splitting: true,
    chunkNames: 'engine-[hash]',
    external: ['lit', 'node:*'],
    minify: false,
  });
  const gif = await build({
    ...common,
    entryPoints: [{ in: 'www/gif/index.ts', out: parse(GIF).name }],
    format: 'iife',
    banner: { js: BANNER },
  });
  const all = [worker, scripts, modules, gif, ...(await bundleDebugger())];
  return all.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
}
