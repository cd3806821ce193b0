// The manual's HTML, CSS and links. tests/api runs its JavaScript.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually, openHost, readCanvas } from './browser.js';

const read = (page) => readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
const samples = (page, language) =>
  Array.from(
    read(page).matchAll(new RegExp(`\`\`\`${language}\\r?\\n(.*?)\`\`\``, 'gs')),
    ([, sample]) => sample,
  );

test('each HTML sample shows its boards, and no complaint', async (t) => {
  const all = ['README.md', 'docs/embedding.md', 'docs/lessons.md', 'docs/languages.md'].flatMap(
    (page) => samples(page, 'html'),
  );
  assert.equal(all.length, 7);
  for (const sample of all) {
    const page = await openHost(t, sample.replaceAll('src="nqueens', 'src="dist/nqueens'));
    const frame = sample.includes('<iframe') ? page.frameLocator('iframe') : page;
    await eventually(
      () => frame.locator('canvas').count(),
      sample.match(/<(n-queens|iframe)/g).length,
    );
    assert.equal(await frame.locator('[role=alert], .error').count(), 0);
  }
});

test('the CSS sample colours the board', async (t) => {
  const page = await openHost(
    t,
    `<style>${samples('docs/embedding.md', 'css')}</style><n-queens></n-queens>`,
  );
  assert.ok((await readCanvas(page, 8)).edgeColours.includes('140,162,173,255'));
});

test('the manual names every attribute and custom property', () => {
  const manifest = JSON.parse(read('dist/custom-elements.json'));
  const { attributes, cssProperties, cssParts } = manifest.modules[0].declarations[0];
  for (const { name } of [...attributes, ...cssProperties, ...cssParts])
    assert.ok(read('docs/embedding.md').includes(`\`${name}\``), name);
});
