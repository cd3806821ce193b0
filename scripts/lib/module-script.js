// Builds nqueens-module.js, and the folder of parts that it downloads on demand.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { MODULE_SCRIPT, PARTS } from './add-ons.js';
import { elementOptions } from './options.js';
import { hashedName, LAZY_IMPORT } from './plugins.js';
import { root } from './run.js';

/** @typedef {import('esbuild').Metafile['outputs']} Outputs */

const ENTRY = 'www/element/module.ts';
/** Everything that this file imports is needed by every board. */
const SHELL = './www/element/define.ts';

/** The argument that `lazyParts` adds to each `lazy` call. It is replaced by a list of files. */
const FILES_PLACEHOLDER = /"FILES OF ([^"]+)"/g;

/**
 * esbuild makes one chunk for each set of entry points that share some code, which would split the
 * shell into dozens of files. So each part is wrapped in a module that imports the whole shell.
 * @type {import('esbuild').Plugin}
 */
const lazyParts = {
  name: 'lazy-parts',
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const contents = source.replace(LAZY_IMPORT, (_, file) => {
        const part = relative(root, resolve(dirname(path), file)).replaceAll(sep, '/');
        return `lazy(() => import('part:${part}'), "FILES OF part:${part}")`;
      });
      return contents === source ? undefined : { contents, loader: 'ts' };
    });
    plugin.onResolve({ filter: /^part:/ }, ({ path }) => ({
      path: path.replace('part:', ''),
      namespace: 'part',
    }));
    plugin.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
      contents: `import '${SHELL}'; export { default } from './${path}';`,
      resolveDir: root,
    }));
  },
};

/** @param {string} input a key of the metafile's `inputs` */
const isWasm = (input) => input.endsWith('.wasm');

/**
 * Returns the chunks that an entry point needs before it can run, and their source files.
 * @param {Outputs} outputs
 * @param {string} entry
 */
export function contentsOf(outputs, entry) {
  const chunks = new Set(Object.keys(outputs).filter((it) => outputs[it]?.entryPoint === entry));
  for (const chunk of chunks) {
    for (const { path, kind } of outputs[chunk]?.imports ?? [])
      if (kind === 'import-statement') chunks.add(path);
  }
  const inputs = [...chunks].flatMap((chunk) => Object.keys(outputs[chunk]?.inputs ?? {}));
  return { chunks, inputs };
}

/**
 * Returns the names of the scripts and wasm files that an entry point needs.
 * @param {Outputs} outputs
 * @param {string} entry
 */
function filesOf(outputs, entry) {
  const { chunks, inputs } = contentsOf(outputs, entry);
  return [
    ...[...chunks].map((chunk) => basename(chunk)),
    ...inputs.filter(isWasm).map((input) => hashedName(join(root, input))),
  ];
}

/**
 * Bundles the module script in memory.
 * @param {import('./wasm.js').Profile} profile
 * @param {string} banner
 */
export async function splitIntoParts(profile, banner = '') {
  const { options, workers } = await elementOptions('lazy', profile);
  const result = await build({
    ...options,
    plugins: [lazyParts, ...(options.plugins ?? [])],
    entryPoints: [{ in: ENTRY, out: parse(MODULE_SCRIPT).name }],
    format: 'esm',
    splitting: true,
    chunkNames: `${PARTS}/[name]-[hash]`,
    banner: { js: banner },
    metafile: true,
    write: false,
  });
  return { result, workers };
}

/**
 * Writes the files. Returns esbuild's results, and the files in the parts folder that every board needs.
 * @param {import('./wasm.js').Profile} profile
 * @param {string} banner
 */
export async function bundleModuleScript(profile, banner) {
  const { result, workers } = await splitIntoParts(profile, banner);
  const { inputs, outputs } = result.metafile;
  const shellFiles = filesOf(outputs, ENTRY).filter((name) => name !== MODULE_SCRIPT);

  /** @type {(placeholder: string, part: string) => string} */
  const ownFiles = (_, part) =>
    JSON.stringify(filesOf(outputs, part).filter((name) => !shellFiles.includes(name)));
  const folder = join(profile.outDir, PARTS);
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of result.outputFiles)
    writeFileSync(path, path.endsWith('.js') ? text.replace(FILES_PLACEHOLDER, ownFiles) : text);
  for (const input of Object.keys(inputs).filter(isWasm)) {
    const path = join(root, input);
    copyFileSync(path, join(folder, hashedName(path)));
  }
  return { results: [...workers, result], preloads: shellFiles };
}
