// Share's snippets in somebody's article.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import {
  asSquares,
  button,
  command,
  downloaded,
  eventually,
  NEWCOMER,
  newPage,
  nextFrames,
  openHost,
  openSite,
  readCanvas,
  says,
  shows,
} from './browser.js';
import { serveHost } from './host-server.js';

const EIGHT = naiveSolutions(8);
const TEXT = `<p>${'Some words of the article. '.repeat(200)}</p>`;

async function shared(t, link, kind) {
  const page = await openSite(t, link, NEWCOMER);
  await page.locator('.transport, .moves').waitFor();
  await command(page, 'Share');
  await button(page.getByRole('dialog'), kind).click();
  return { page, snippet: await page.locator('dialog pre').textContent() };
}

function watchLayoutShift() {
  window.shift = 0;
  const add = (list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  };
  new PerformanceObserver(add).observe({ type: 'layout-shift', buffered: true });
}

for (const link of ['solution=47', 'n=4&mode=search&step=9', 'mode=local', 'n=5&mode=play']) {
  test(`a live board shows a picture first, and hardly moves the text: ${link}`, async (t) => {
    const { snippet } = await shared(t, `#${link}`, 'Live board');
    const head =
      '<meta name="viewport" content="width=device-width"><body style="max-width: 42em">';
    const article = await serveHost(t, `${head}<h1>Queens</h1>${snippet}${TEXT}`);
    for (const viewport of [
      { width: 1366, height: 900 },
      { width: 390, height: 844 },
    ]) {
      const page = await (await newPage(t, { viewport })).context().newPage();
      await page.addInitScript(watchLayoutShift);
      let release;
      const held = new Promise((resolve) => (release = resolve));
      await page.route(/nqueens-module/, (route) => held.then(() => route.continue()));
      await page.goto(article, { waitUntil: 'commit' });
      assert.ok(
        (await page.getByRole('img', { name: 'N-Queens board' }).boundingBox()).width > 300,
      );
      await nextFrames(page);
      release();
      await page.locator('.transport, .moves').waitFor();
      await nextFrames(page);
      const shift = await page.evaluate(() => window.shift);
      assert.ok(shift < 0.02, `${shift} at ${viewport.width} px`);
    }
  });
}

test('a live board falls back to the classic script on a host without CORS headers', async (t) => {
  const { snippet } = await shared(t, '#solution=47', 'Live board');
  const elsewhere = await serveHost(t, '');
  const page = await (await newPage(t)).context().newPage();
  await page.goto(await serveHost(t, snippet.replace(/nqueens(-module)?\.js/g, `${elsewhere}$&`)));
  await button(page, 'Next solution').click();
  await shows(page, EIGHT[47]);
});

test('a picture is an SVG file and a Markdown link to the board', async (t) => {
  const { page, snippet } = await shared(t, '#solution=47', 'Picture');
  const { name, bytes } = await downloaded(page, () => button(page, 'Download SVG').click());
  assert.equal(
    snippet,
    `[![N-Queens board](${name})](${page.url().split('#')[0]}#n=8&solution=47)`,
  );
  const { format } = await import('nqueens-wasm');
  const queensIn = (svg) => `${svg}`.match(/<(path|polygon|use)\b/g).length;
  assert.equal(queensIn(bytes), queensIn(format(EIGHT[46], 'svg')));
});

test('the picture of a shared challenge leaves out the player’s queens', async (t) => {
  const pictureOf = async (placed) =>
    (await shared(t, `#n=6&mode=play&pinned=0,1${placed}`, 'Live board')).snippet;
  assert.equal(await pictureOf('&placed=1,3+2,5'), await pictureOf(''));
});

test('a static board has a caption, but no controls and no focus', async (t) => {
  const page = await openHost(
    t,
    `<n-queens static solution="47" panels="all" autoplay></n-queens>
    <a href="#" data-board="n=4&caption=Four">four</a>`,
  );
  await says(page, 'Solution 47 of 92');
  await eventually(async () => (await readCanvas(page, 8)).queens, asSquares(EIGHT[46]));
  await page.locator('canvas').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'a');
  await shows(page, EIGHT[46]);
  await page.getByRole('link').click();
  await shows(page, [1, 3, 0, 2]);
  assert.equal(await page.locator('figcaption').textContent(), 'Four');
  assert.equal(await page.locator('button, input, select, [tabindex]').count(), 0);
});

test('theme="auto" follows the article, not the system', async (t) => {
  const page = await openHost(t, '<n-queens></n-queens>', { colorScheme: 'dark' });
  const isDark = async () => (await page.locator('.app.dark').count()) === 1;
  await page.locator('.app').waitFor();
  for (const [style, expected] of [
    ['', false],
    ['color-scheme: light dark', true],
    ['color-scheme: light', false],
    ['background: #111; color: oklch(0.9 0.02 250)', true],
    ['color: #444', false],
  ]) {
    await page.evaluate((style) => document.documentElement.setAttribute('style', style), style);
    await eventually(isDark, expected);
  }
});
