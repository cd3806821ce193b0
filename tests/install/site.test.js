// The two ways to publish the page: dist/site/ and dist/nqueens.html.

import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/run.js';
import { inlineScript } from '../../scripts/lib/site.js';
import {
  asSquares,
  enter,
  eventually,
  hashOf,
  newPage,
  readCanvas,
  says,
  shows,
  sizeBox,
} from '../browser/browser.js';
import { run, verdictOn } from '../browser/your-code.js';
import { TYPED_PROGRAMS } from '../programs/compilers.js';
import { PROGRAMS } from '../programs/index.js';
import { serveFolder } from './folder-server.js';

const NOTICES = readFileSync(join(root, 'dist/NOTICES.txt'), 'utf8');
const SOLUTION_47 = [4, 0, 3, 5, 7, 1, 6, 2];

/** Opens a link, steps and counts there. Returns the page and what it has asked for. */
async function visit(t, url, options) {
  const page = await newPage(t, options);
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url().replace(/#.*/, '')));
  await page.goto(`${url}#n=8&solution=47`);
  await shows(page, SOLUTION_47);
  await eventually(async () => (await readCanvas(page, 8)).queens, asSquares(SOLUTION_47));
  await page.keyboard.press('ArrowRight');
  await eventually(() => hashOf(page), '#n=8&solution=48');

  await enter(sizeBox(page), '15');
  await says(page, '2,279,184');
  assert.ok(page.workers().length > 0);
  return { page, requests: requests.filter((request) => !request.startsWith('blob:')) };
}

/** The single file under another name, with nothing beside it. */
function mailedCopy(t) {
  const folder = mkdtempSync(join(tmpdir(), 'nqueens-mail-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, 'week 3.html');
  copyFileSync(join(root, 'dist/nqueens.html'), file);
  return pathToFileURL(file).href;
}

test('the site folder works under a deep path, and links its notices', async (t) => {
  const url = await serveFolder(t, join(root, 'dist/site'), '/courses/cs2/week-3/');
  const { page, requests } = await visit(t, url);
  const allowed = /^(|page\.js\?v=\w+|nqueens-module\.js\?v=\w+|nqueens-parts\/[\w.-]+)$/;
  for (const request of requests) assert.match(request.replace(url, ''), allowed);
  const link = await page.locator('link[rel=license]').evaluate((link) => link.href);
  assert.equal(await (await fetch(link)).text(), NOTICES);
});

test('the single file works from file://, offline, and makes no request', async (t) => {
  const url = mailedCopy(t);
  const { page, requests } = await visit(t, url, { offline: true });
  assert.deepEqual(requests, [url]);
  await page.getByText('Licences', { exact: true }).click();
  assert.ok(await page.locator('footer pre').isVisible());
  assert.equal(await page.locator('footer pre').textContent(), NOTICES);
});

test('the site folder runs Python and Java, and a page from a file runs JavaScript', async (t) => {
  const needsServer = /needs a web server/;
  const java = TYPED_PROGRAMS.find(({ name }) => name === 'flags.java').source;
  for (const [url, ofPython] of [
    [await serveFolder(t, join(root, 'dist/site'), '/courses/'), /^Correct/],
    [pathToFileURL(join(root, 'index.html')).href, needsServer],
    [mailedCopy(t), needsServer],
  ]) {
    const page = await newPage(t);
    await page.goto(`${url}#mode=debug`);
    assert.match(await verdictOn(page, PROGRAMS['sets.js'].source), /^Correct/, url);
    assert.match(await verdictOn(page, PROGRAMS['pairs.py'].source), ofPython, url);
    assert.match(await verdictOn(page, java), ofPython, url);
  }
});

test('the single file shows only the board when it is embedded', async (t) => {
  const page = await newPage(t);
  await page.goto(`${mailedCopy(t)}#n=8&solution=47&embed`);
  await shows(page, SOLUTION_47);
  assert.ok(await page.locator('footer').isHidden());
});

test('an inlined script keeps its meaning, whatever markup it holds', async (t) => {
  const text = '</SCRIPT> \\</script> \\<!-- <script> $& $1';
  const code = `window.found = [${JSON.stringify(text)}, \`<!--<script>\`,
    /<!--/.test('<!' + '--'), /(?<!-)a/.test('-a'), /(?<!--)a/.test('-a')];`;
  const page = await newPage(t);
  await page.setContent(`<!doctype html>${inlineScript(code)}<p>after`);
  assert.deepEqual(await page.evaluate('found'), [text, '<!--<script>', true, false, true]);
  assert.equal(await page.locator('p').textContent(), 'after');
});

test('from a file, the example with a bug is one that can run there', async (t) => {
  const page = await newPage(t);
  await page.goto(`${mailedCopy(t)}#mode=debug`);
  await page.getByRole('button', { name: 'Or try an example with a bug.' }).click();
  assert.match(await run(page), /finds 0 of 2/);
});
