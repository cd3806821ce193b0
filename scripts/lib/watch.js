// The development server: an unoptimized build in target/dev, with source maps and live reload.

import { readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { copyAddOns } from './add-ons.js';
import { buildCompiler, generateSources } from './build.js';
import { bundleSite } from './bundle.js';
import { generateMessageTypes } from './generate.js';
import { writeLanguageScripts } from './languages.js';
import { root, say } from './run.js';
import { serve } from './serve.js';
import { DEVELOPMENT } from './wasm.js';

/** An editor may write a file several times for one save. */
const DEBOUNCE_MS = 50;
const RELOAD_PATH = '/reload';
const RELOAD_SCRIPT = `<script>
  new EventSource('${RELOAD_PATH}').onmessage = () => location.reload();
</script>`;

const { outDir } = DEVELOPMENT;
const siteDir = dirname(outDir);

/** @param {string[]} changed paths from the root of the checkout */
async function rebuild(changed) {
  const touches = (/** @type {RegExp} */ pattern) => changed.some((path) => pattern.test(path));
  if (touches(/^src/)) await generateSources(DEVELOPMENT);
  else if (touches(/\.ftl$/)) generateMessageTypes();
  await bundleSite(DEVELOPMENT);
  if (touches(/^src|\.html$/)) copyAddOns(outDir);
  if (touches(/^src$|debugger/)) await buildCompiler(DEVELOPMENT);
  writeLanguageScripts(outDir);
  const page = readFileSync(join(root, 'index.html'), 'utf8');
  writeFileSync(join(siteDir, 'index.html'), page.replace('</head>', `${RELOAD_SCRIPT}</head>`));
}

/**
 * Watches folders rather than files, because many editors save by replacing the file.
 * @param {(path: string) => void} onChange
 */
function watchSources(onChange) {
  const watched = new Set();
  /** @param {string} folder */
  const add = (folder) => {
    if (watched.has(folder) || folder.endsWith('generated')) return;
    watched.add(folder);
    watch(join(root, folder), (_, name) => onChange(join(folder, name ?? '')));
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true }))
      if (entry.isDirectory()) add(join(folder, entry.name));
  };
  for (const folder of ['src', 'www']) add(folder);
  watch(root, (_, name) => name === 'index.html' && onChange(name));
}

/** @param {number} port */
export async function watchAndServe(port) {
  /** @type {Set<import('node:http').ServerResponse>} */
  const pages = new Set();
  const changed = new Set(['src']);
  let wake = () => {};
  watchSources((path) => {
    changed.add(path);
    wake();
  });

  const { url } = await serve(port, siteDir, (request, response) => {
    if (request.url !== RELOAD_PATH) return void response.writeHead(404).end('Not found');
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    pages.add(response.on('close', () => pages.delete(response)));
  });

  /** @type {string[]} The changes that no successful build has included yet. */
  let pending = [];
  for (;;) {
    await sleep(DEBOUNCE_MS);
    pending = [...pending, ...changed];
    changed.clear();
    const startedAt = performance.now();
    try {
      await rebuild(pending);
      pending = [];
      say(`Built in ${((performance.now() - startedAt) / 1000).toFixed(1)} s: ${url}`);
      for (const page of pages) page.write('data: reload\n\n');
    } catch (error) {
      say(`${/** @type {Error} */ (error).message}\nWaiting for the next change.`);
    }
    if (changed.size === 0) await new Promise((resolve) => (wake = () => resolve(undefined)));
  }
}
