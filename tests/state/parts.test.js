// What each part of the module script contains.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { catalogueOf } from '../../scripts/lib/languages.js';
import { contentsOf, splitIntoParts } from '../../scripts/lib/module-script.js';
import { root } from '../../scripts/lib/run.js';
import { RELEASE } from '../../scripts/lib/wasm.js';

const { outputs } = (await splitIntoParts(RELEASE)).result.metafile;
const entries = Object.values(outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
/** Only the check mode loads the grader, which can therefore use that mode's messages. */
const [CHECK, GRADER] = ['part:www/modes/check/index.js', 'part:www/programs/grading.js'];
const inputsOf = (entry) => [
  ...contentsOf(outputs, entry).inputs,
  ...(entry === GRADER ? inputsOf(CHECK) : []),
];

/** The file of each English message, by its id. */
const FILES = new Map(
  [...catalogueOf('en')].flatMap(([file, source]) =>
    Array.from(source.matchAll(/^([\w-]+) =/gm), ([, id]) => [id, file]),
  ),
);

/** The ids that a source file can say. A template such as `format-${name}` stands for several. */
function idsIn(path) {
  const source = readFileSync(join(root, path), 'utf8');
  if (path.endsWith('.ftl'))
    return Array.from(source.matchAll(/\{ ([a-z][\w-]*) \}/g), (m) => m[1]);
  const literals = source.matchAll(/(?:say|message)\(\s*'(\w+)'|['`]([a-z]\w*-[\w${}.-]*)['`]/g);
  return Array.from(literals, ([, word, literal]) => {
    const pattern = new RegExp(`^${(word ?? literal).replace(/\$\{.*?\}/g, '[\\w-]+')}$`);
    return [...FILES.keys()].filter((id) => pattern.test(id));
  }).flat();
}

test('each part brings the messages that it uses', () => {
  const missing = entries.flatMap((entry) => {
    const inputs = inputsOf(entry).filter((path) => /^www.*\.(ts|ftl)$/.test(path));
    const loaded = inputs.map((path) => basename(path));
    const ids = new Set(inputs.flatMap(idsIn));
    return [...ids].filter((id) => !loaded.includes(FILES.get(id))).map((id) => `${entry}: ${id}`);
  });
  assert.deepEqual(missing, []);
});

test('the first download has only the viewer wasm, and only the spec of each other mode', () => {
  const inputs = inputsOf('www/element/module.ts');
  const wasm = inputs.filter((path) => path.endsWith('.wasm')).map((path) => basename(path));
  assert.deepEqual(wasm, ['viewer_bg.wasm']);
  const ofOtherModes = inputs.filter((path) => /^www\/modes\/(?!solutions)\w+\//.test(path));
  assert.deepEqual(
    ofOtherModes.filter((path) => !/\/(spec|values)\.ts$/.test(path)),
    [],
  );
});

test('only the check and debug modes need the reader', () => {
  const needsReader = (entry) => inputsOf(entry).some((path) => path.endsWith('reader_bg.wasm'));
  assert.deepEqual(entries.filter(needsReader).sort(), [
    CHECK,
    'part:www/modes/debug/index.js',
    GRADER,
  ]);
});
