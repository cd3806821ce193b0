import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readTag } from '../../scripts/lib/manifest.js';
import { root } from '../../scripts/lib/run.js';
import { openHost } from '../browser/browser.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const manifest = JSON.parse(read(JSON.parse(read('package.json')).customElements));
const [element] = manifest.modules[0].declarations;
const names = (entries) => entries.map(({ name }) => name);

test('the manifest lists the attributes that the element observes', async (t) => {
  const page = await openHost(t, '');
  const observed = await page.evaluate(
    (tag) => customElements.get(tag).observedAttributes,
    element.tagName,
  );
  assert.deepEqual(names(element.attributes).sort(), observed.sort());
});

test('the manifest lists the public members, and the element has them', async (t) => {
  const others = names(element.members.filter(({ attribute }) => !attribute));
  assert.deepEqual(others.sort(), ['next', 'previous', 'queens', 'run']);
  const page = await openHost(t, '<n-queens></n-queens>');
  const board = page.locator('n-queens');
  for (const { name, kind } of element.members) {
    const type = await board.evaluate((board, name) => typeof board[name], name);
    assert.notEqual(type, 'undefined', name);
    assert.equal(type === 'function', kind === 'method', name);
  }
});

test('an attribute has its choices spelled out', () => {
  const { type } = element.attributes.find(({ name }) => name === 'theme');
  assert.deepEqual(type.text.split(' | ').sort(), ['"auto"', '"dark"', '"light"']);
});

test("the manifest has an entry for each of the class's tags", () => {
  const source = read('www/element/element.ts');
  const lists = { fires: 'events', slot: 'slots', csspart: 'cssParts', cssprop: 'cssProperties' };
  for (const [tag, list] of Object.entries(lists)) {
    const lines = source.matchAll(new RegExp(`@${tag} (.*)`, 'g'));
    const expected = Array.from(lines, ([, text]) => readTag(text));
    assert.deepEqual(names(element[list]), names(expected));
  }
});

test('a tag is a name and a description, and either may be missing', () => {
  const cases = {
    '--accent - The colour - any\n  colour.': ['--accent', 'The colour - any colour.'],
    'change Bubbles.': ['change', 'Bubbles.'],
    '- The default slot.': ['', 'The default slot.'],
    board: ['board', ''],
  };
  for (const [text, [name, description]] of Object.entries(cases)) {
    assert.deepEqual(readTag(text), { name, description });
  }
});
