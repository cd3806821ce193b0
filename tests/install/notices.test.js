import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { output, root } from '../../scripts/lib/run.js';
import { installRust, WASM_TARGET } from '../../scripts/lib/setup.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const words = (text) => text.replace(/\s+/g, ' ').trim();
const notices = read('dist/NOTICES.txt');
const listed = Array.from(notices.matchAll(/^(\S+) \d+\.\d+\.\S+ \(/gm), ([, name]) => name);

test("the notices give the whole licence of each bundled npm package, and the project's", () => {
  for (const name of [
    'lit-html',
    'lit-element',
    '@lit/reactive-element',
    'comlink',
    'fzstd',
    'd3-hierarchy',
    '@codemirror/view',
    'acorn',
    '@lezer/cpp',
    'nanotar',
    'tree-sitter-java',
    'web-tree-sitter',
  ]) {
    assert.ok(listed.includes(name), name);
    assert.ok(words(notices).includes(words(read(`node_modules/${name}/LICENSE`))), name);
  }
  assert.ok(words(notices).includes(words(read('LICENSE'))));
});

test('the notices name each crate that cargo links into the wasm', () => {
  installRust();
  const linked = ['--locked', '--target', WASM_TARGET, '--edges', 'normal,no-proc-macro'];
  const tree = output('cargo', ['tree', ...linked, '--prefix', 'none']);
  const crates = tree.match(/^\S+/gm).filter((name) => !name.startsWith('nqueens-'));
  assert.ok(crates.includes('wasm-bindgen'));
  for (const name of crates) assert.ok(listed.includes(name), name);
});

test('the notices give the whole licence of each part of Python, under its name', () => {
  const parts = notices
    .split(/^={80}\n\n/m)
    .map((section) => section.match(/^In nqueens-python: ([^\n]+)\n\n(.+)/s))
    .filter(Boolean);
  const names = parts.map(([, name]) => name);
  for (const name of ['CPython', 'Emscripten', 'Expat', 'libmpdec', 'musl', 'Zstandard']) {
    assert.ok(names.includes(name), name);
  }
  const texts = parts.map(([, , text]) => words(text));
  for (const file of readdirSync(join(root, 'scripts/licenses/python'))) {
    const text = words(read(`scripts/licenses/python/${file}`));
    assert.match(text, /copyright/i, file);
    assert.ok(texts.includes(text), file);
  }
});

test("the notices give the licences of the compiler's parts", () => {
  for (const name of ['Clang', 'wasi-libc', 'cloudlibc', 'musl'])
    assert.match(notices, new RegExp(`^In nqueens-c: ${name}.*\n\n.{20}`, 'm'));
});

test('the list of the parts of Python was reviewed for this version of Pyodide', () => {
  assert.equal(
    JSON.parse(read('node_modules/pyodide/package.json')).version,
    '314.0.8',
    'Check PYTHON_PARTS in scripts/lib/notices.js and the texts in scripts/licenses/python ' +
      'against the new Pyodide, then put its version here.',
  );
});

test('the notices leave out what only builds or tests the package', () => {
  for (const name of ['esbuild', 'proptest', 'syn', 'wasm-bindgen-cli-support']) {
    assert.ok(!listed.includes(name), name);
  }
});

test('the script opens by saying where its notices are', () => {
  assert.match(read('dist/nqueens.js'), /^\/\*! [^\n]*NOTICES\.txt[^\n]*\*\/\n/);
});
