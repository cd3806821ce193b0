// Derives the two ways to publish the page from index.html: a folder, and a single file.

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { JAVA, MODULE_SCRIPT, PARTS, PYTHON, SANDBOX, SCRIPTS } from './add-ons.js';
import { NOTICES } from './notices.js';
import { fail, root } from './run.js';

const dist = join(root, 'dist');
const SCRIPT = /<script (?:type="module" |defer )?src="dist\/[\w-]+\.js"><\/script>/g;
/** The page loads nqueens.js where it cannot load modules. See www/page/fallback.ts. */
const CLASSIC_SCRIPTS = ['page.js', 'nqueens.js'];

/** @param {string} name */
const built = (name) => readFileSync(join(dist, name), 'utf8');
const FIRST_BOARD = 'first-board.svg';

/** Returns index.html with its picture inlined. */
function page() {
  const picture = `data:image/svg+xml,${encodeURIComponent(built(FIRST_BOARD))}`;
  return readFileSync(join(root, 'index.html'), 'utf8').replace(`dist/${FIRST_BOARD}`, picture);
}

/** Writes the picture that the page shows until its script runs. */
export async function writeFirstBoard() {
  const { format, solutions } = await import(pathToFileURL(join(dist, 'index.js')).href);
  writeFileSync(join(dist, FIRST_BOARD), format(solutions(8).next().value, 'svg'));
}

/** @param {string} name a file in the parts folder */
const preloadLink = (name) =>
  name.endsWith('.wasm')
    ? `<link rel="preload" href="${PARTS}/${name}" as="fetch" crossorigin>`
    : `<link rel="modulepreload" href="${PARTS}/${name}">`;

/**
 * A script's URL with a hash of its content, so that a reload never mixes two deployments.
 * @param {string} name
 */
const versioned = (name) =>
  `${name}?v=${createHash('sha256').update(built(name)).digest('hex').slice(0, 8)}`;

/** @param {string[]} preloads the files in the parts folder that every board needs */
export function writeSiteFolder(preloads) {
  const folder = join(dist, 'site');
  mkdirSync(folder);
  const scripts = [...CLASSIC_SCRIPTS, MODULE_SCRIPT, ...SCRIPTS];
  for (const name of [...scripts, PARTS, SANDBOX, PYTHON, JAVA, NOTICES])
    cpSync(join(dist, name), join(folder, name), { recursive: true });
  const html = page().replace(SCRIPT, (tag) =>
    tag.replace(/dist\/([^"]+)/, (_, name) => versioned(name)),
  );
  const links = [...preloads.map(preloadLink), `<link rel="license" href="${NOTICES}">`];
  writeFileSync(join(folder, 'index.html'), insertBefore('</head>', links.join('\n'), html));
}

export function writeSingleFile() {
  const scripts = CLASSIC_SCRIPTS.map((name) => inlineScript(built(name)));
  const addOns = [
    ...SCRIPTS.map((name) => heldFile(name, 'javascript')),
    heldFile(SANDBOX, 'html'),
  ];
  // The element comes first, so that it shows while the rest is still arriving.
  const end = licenceFooter(built(NOTICES)) + [...scripts, ...addOns].join('\n');
  const html = insertBefore('</body>', end, page().replace(SCRIPT, ''));
  writeFileSync(join(dist, 'nqueens.html'), html);
}

/**
 * The HTML parser ends a script at `</script`, and after `<!--` it may miss the real end. Snippets
 * and templates hold both. The escapes mean the same in a string, a template and a regular expression.
 * @param {string} code
 */
export function inlineScript(code) {
  const escaped = code.replace(/<\/(?=script)/gi, '<\\/').replaceAll('<!--', '<!\\x2d-');
  return `<script>${escaped}</script>`;
}

/**
 * An add-on that the browser leaves alone until www/engine/add-ons.ts asks for its address.
 * @param {string} name
 * @param {string} type
 */
function heldFile(name, type) {
  const content = readFileSync(join(dist, name), 'base64');
  return `<link data-file="${name}" href="data:text/${type};charset=utf-8;base64,${content}">`;
}

/** @param {string} text */
function licenceFooter(text) {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<style>
  footer { padding: 0.5em 1em; font-size: 0.8em; }
  footer pre { white-space: pre-wrap; overflow-wrap: anywhere; }
  .embed footer { display: none; }
  @media print { footer { display: none; } }
</style>
<footer><details><summary>Licences</summary><pre>${escaped}</pre></details></footer>
`;
}

/**
 * @param {string} tag
 * @param {string} addition
 * @param {string} html
 */
function insertBefore(tag, addition, html) {
  const at = html.lastIndexOf(tag);
  if (at < 0) fail(`index.html has no ${tag}.`);
  return `${html.slice(0, at)}${addition}\n${html.slice(at)}`;
}
