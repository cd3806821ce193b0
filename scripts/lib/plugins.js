// The esbuild plugins for the imports that www/assets.d.ts declares.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { transform } from 'esbuild';
import { withoutComments } from './languages.js';
import { listingsOf } from './listings/index.js';
import { root } from './run.js';

/** @typedef {import('esbuild').Plugin} Plugin */

/** The oldest browsers that work. docs/embedding.md says why. */
export const BROWSERS = ['chrome117', 'firefox121', 'safari16.4'];

/** A call such as `lazy(() => import('./index.js'))`. The group is the path. Comments quote it in backticks. */
export const LAZY_IMPORT = /(?<![\w`])lazy\(\(\) => import\('([^']+)'\)\)/g;

/**
 * The listings have most of their lines in common, so the text holds each line only once.
 * @param {Record<string, object[]>} listings
 */
function listingsText(listings) {
  const asJson = (/** @type {object} */ line) => JSON.stringify(line);
  const lines = [...new Set(Object.values(listings).flat().map(asJson))];
  const indices = Object.entries(listings).map(([name, listing]) => [
    name,
    listing.map((line) => lines.indexOf(asJson(line))),
  ]);
  return `[[${lines}],${JSON.stringify(indices)}]`;
}

/** @typedef {(text: string) => string} TextStore Returns code that declares the text as `text`. */

/**
 * Imports style sheets and Fluent files as text, and a mode's listings as data.
 * @param {TextStore} declare
 * @returns {Plugin}
 */
export const assets = (declare = (text) => `const text = ${JSON.stringify(text)};`) => ({
  name: 'assets',
  setup(plugin) {
    const moduleOf = (/** @type {string} */ text, code = 'export default text;') => ({
      contents: declare(text) + code,
      resolveDir: root,
    });
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: /** @type {const} */ ('css'), minify: true, target: BROWSERS };
      return moduleOf((await transform(await readFile(path), options)).code);
    });
    plugin.onLoad({ filter: /\.ftl$/ }, async ({ path }) =>
      moduleOf(withoutComments(await readFile(path, 'utf8'))),
    );
    plugin.onResolve({ filter: /^listings:/ }, ({ path }) => ({
      path: path.replace('listings:', ''),
      namespace: 'listings',
    }));
    plugin.onLoad({ filter: /./, namespace: 'listings' }, ({ path }) =>
      moduleOf(
        listingsText(listingsOf(path)),
        `const [lines, listings] = JSON.parse(text);
        export default Object.fromEntries(
          listings.map(([name, indices]) => [name, indices.map((at) => lines[at])]),
        );`,
      ),
    );
  },
});

/**
 * Resolves imports from target/glue to the folder of one build profile.
 * @param {string} glueDir
 * @param {boolean} isCombined whether `combined` replaces the three modules that it contains
 * @returns {Plugin}
 */
export const glueFrom = (glueDir, isCombined) => ({
  name: 'glue',
  setup(plugin) {
    plugin.onResolve({ filter: /target\/glue\// }, ({ path }) => {
      const name = basename(path);
      const combined = name.replace(/^(viewer|search|reader)/, 'combined');
      return { path: join(glueDir, isCombined ? combined : name) };
    });
  },
});

/** @type {Plugin} Embeds each wasm module in the script, compressed and in base64. */
export const inlineWasm = {
  name: 'inline-wasm',
  setup(plugin) {
    plugin.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: `import { inlined } from './www/engine/wasm/inlined.js';
        export default inlined('${await readFile(`${path}.zst`, 'base64')}');`,
      resolveDir: root,
    }));
  },
};

/** @param {string} path of a wasm module. Returns its file name in the module build. */
export function hashedName(path) {
  const hash = createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 8);
  return basename(path).replace('_bg', `-${hash}`);
}

/** @type {Plugin} Leaves each wasm module in a file of its own. */
export const externalWasm = {
  name: 'external-wasm',
  setup(plugin) {
    plugin.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: `import { downloaded } from './www/engine/lazy.js';
        export default downloaded('${hashedName(path)}');`,
      resolveDir: root,
    }));
  },
};

/** @type {Plugin} Turns each lazy import into a static one, so that every part is ready at once. */
export const eagerParts = {
  name: 'eager-parts',
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      let imports = '';
      const source = (await readFile(path, 'utf8')).replace(LAZY_IMPORT, (_, part, offset) => {
        imports += `import part${offset} from '${part}';`;
        return `lazy.loaded(part${offset})`;
      });
      return imports ? { contents: source + imports, loader: 'ts' } : undefined;
    });
  },
};
