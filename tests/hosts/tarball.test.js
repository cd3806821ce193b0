// The tarball as Node and the package linters see it.

import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { installedCopyOf, packedFiles, run, runInstalled, tarball } from './project.js';

const project = installedCopyOf('tests/hosts/linters');
const load = createRequire(join(project, 'package.json'));
const { exports, customElements } = load('nqueens-wasm/package.json');

const evaluate = (cwd, source) =>
  run(cwd, process.execPath, ['--input-type=module', '--eval', source]).trim();

test('the tarball has types, the manifest and the notices, and no copy of the page', () => {
  const types = Object.values(exports).flatMap(({ types }) => types?.slice('./'.length) ?? []);
  for (const file of [...types, customElements, 'dist/NOTICES.txt', 'LICENSE']) {
    assert.ok(packedFiles.includes(file), file);
  }
  assert.deepEqual(
    packedFiles.filter((file) =>
      /^dist\/(site\/|page\.js)|\.html$|nqueens-(python|java|c)\//.test(file),
    ),
    ['dist/nqueens-sandbox.html'],
  );
});

test('publint passes, with warnings as errors', () => {
  assert.doesNotMatch(runInstalled(project, 'publint', 'run', tarball, '--strict'), /Errors:/);
});

test('the types are right wherever ES modules are imported', () => {
  assert.match(runInstalled(project, 'attw', tarball, '--profile', 'esm-only'), /\(ESM\)/);
});

test('the manifest follows its schema', () => {
  const Ajv = load('ajv');
  const validate = new Ajv({ strict: false }).compile(load('custom-elements-manifest/schema.json'));
  assert.ok(validate(load(`nqueens-wasm/${customElements}`)), JSON.stringify(validate.errors));
});

test('every module imports in Node, which has no DOM', () => {
  const modules = Object.keys(exports).filter((path) => !/\.json$/.test(path));
  assert.ok(modules.includes('./element'));
  for (const path of modules) {
    const source = `import 'nqueens-wasm${path.slice(1)}'; console.log(typeof document);`;
    assert.equal(evaluate(project, source), 'undefined');
  }
});

test('the functions count in worker threads with no Lit installed', () => {
  const bare = installedCopyOf('tests/hosts/linters');
  rmSync(join(bare, 'node_modules/lit'), { recursive: true });
  const source = `import { count } from 'nqueens-wasm';
    console.log(String(await count(15, { workers: 2 })));`;
  assert.equal(evaluate(bare, source), '2279184');
});
