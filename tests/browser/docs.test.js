// The manual's HTML, CSS and links. tests/api runs its JavaScript.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { button, eventually, openHost, openSite, readCanvas, says } from './browser.js';

const read = (page) => readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
const samples = (page, language) =>
  Array.from(
    read(page).matchAll(new RegExp(`\`\`\`${language}\\r?\\n(.*?)\`\`\``, 'gs')),
    ([, sample]) => sample,
  );

test('each HTML sample shows its boards, and no complaint', async (t) => {
  const all = ['README.md', 'docs/embedding.md'].flatMap((page) => samples(page, 'html'));
  assert.equal(all.length, 3);
  for (const sample of all) {
    const page = await openHost(t, sample.replace('nqueens.js', 'dist/nqueens.js'));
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

test('each lesson opens on what it speaks of', async (t) => {
  const links = Array.from(
    read('docs/lessons.md').matchAll(/\]\(\.\.\/(.*?)\)/g),
    ([, link]) => link,
  );
  const expectations = [
    (page) => page.getByRole('img', { name: 'Search tree' }).waitFor(),
    (page) => says(page, 'Row 4, column 6 is attacked'),
    (page) => page.getByRole('rowheader').nth(4).waitFor(),
    async (page) => {
      await says(page, 'Solution 1 of 12');
      for (let number = 1; number < 10; number++) await button(page, 'Next solution').click();
      await says(page, 'Only 4 of 8');
    },
    async (page) => {
      await says(page, 'Read 7 boards of 4×4');
      assert.equal(await page.getByText('Every attack runs').count(), 0);
    },
    (page) => says(page, 'Every attack runs along a / diagonal'),
    (page) => says(page, 'Row 2, column 3 is attacked'),
    async (page) => {
      await button(page, 'Next line').click();
      await says(page, 'the new queen strikes 6 squares');
    },
    (page) => says(page, 'What happens next?'),
  ];
  assert.equal(links.length, expectations.length);
  for (const [index, link] of links.entries()) {
    const page = await openSite(t, link);
    await expectations[index](page);
    assert.equal(await page.getByRole('alert').count(), 0);
  }
});
