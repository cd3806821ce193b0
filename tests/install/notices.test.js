import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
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
    'fflate',
    'd3-hierarchy',
    '@codemirror/view',
    'acorn',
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
  const [, ...crates] = tree.match(/^\S+/gm);
  assert.ok(crates.includes('wasm-bindgen'));
  for (const name of crates) assert.ok(listed.includes(name), name);
});

test('the notices leave out what only builds or tests the package', () => {
  for (const name of ['esbuild', 'proptest', 'syn', 'wasm-bindgen-cli-support']) {
    assert.ok(!listed.includes(name), name);
  }
});

test('the script opens by saying where its notices are', () => {
  assert.match(read('dist/nqueens.js'), /^\/\*! [^\n]*NOTICES\.txt[^\n]*\*\/\n/);
});
