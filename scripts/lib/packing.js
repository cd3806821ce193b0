// Extra compression for what has a size limit: nqueens.js, and the site's first download.

import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { minify } from 'terser';
import { assets } from './plugins.js';
import { root } from './run.js';

/**
 * Returns options that put the style sheets, messages and listings into one Zstandard frame,
 * because a server's gzip sees only 32 KB at a time. It bundles once in memory to collect them.
 * @param {import('esbuild').BuildOptions} options
 * @param {string} entry
 * @returns {Promise<import('esbuild').BuildOptions>}
 */
export async function withPackedTexts(options, entry) {
  /** @type {string[]} */
  const texts = [];
  const collect = assets((text) => `const text = ${texts.push(text)};`);
  const plugins = options.plugins ?? [];
  await build({ ...options, plugins: [collect, ...plugins], entryPoints: [entry], write: false });

  // Sorting makes the build reproducible, and puts similar texts together.
  const isStyle = (/** @type {string} */ text) => !text.trim().includes('\n');
  texts.sort().sort((one, other) => Number(isStyle(one)) - Number(isStyle(other)));
  const zstd = await (await import('@hpcc-js/wasm-zstd')).Zstd.load();
  const frame = Buffer.from(zstd.compress(Buffer.from(texts.join('\0')), 19)).toString('base64');
  /** @type {import('esbuild').Plugin} */
  const packed = {
    name: 'packed-texts',
    setup(plugin) {
      plugin.onResolve({ filter: /^packed:/ }, ({ path }) => ({ path, namespace: 'packed' }));
      plugin.onLoad({ filter: /./, namespace: 'packed' }, () => ({
        contents: `import { unpack } from './www/engine/wasm/inlined.js';
          export default new TextDecoder().decode(unpack('${frame}')).split('\\0');`,
        resolveDir: root,
      }));
    },
  };
  const lookUp = assets(
    (text) => `import texts from 'packed:texts'; const text = texts[${texts.indexOf(text)}];`,
  );
  return { ...options, plugins: [packed, lookUp, ...plugins] };
}

/**
 * Terser is much slower than esbuild, but its output is about 3% smaller when gzipped.
 * @param {string} path
 */
export async function minifyAgain(path) {
  const { code = '' } = await minify(await readFile(path, 'utf8'), {
    ecma: 2020,
    // As ASCII, so that it reads the same whatever encoding the page or the server states.
    format: { ascii_only: true },
  });
  await writeFile(path, code);
}
