import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions, published } from '../api/oracle.js';
import {
  asSquares,
  button,
  eventually,
  openHost,
  openSite,
  PHONE,
  readCanvas,
  shows,
} from './browser.js';

const EIGHT = naiveSolutions(8);
const painted = async (page, n = 8) => (await readCanvas(page, n)).queens;

test('the pixels show all 92 solutions in order', async (t) => {
  const page = await openSite(t);
  for (const solution of EIGHT) {
    assert.deepEqual(await painted(page), asSquares(solution));
    await page.keyboard.press('ArrowRight');
  }
});

test('the board is sharp at every pixel ratio, light and dark', async (t) => {
  const palettes = new Set();
  for (const [deviceScaleFactor, colorScheme, device] of [
    [1, 'light'],
    [1.25, 'dark'],
    [2, 'light', PHONE],
    [3, 'dark', PHONE],
  ]) {
    const page = await openSite(t, '#solution=47', { ...device, deviceScaleFactor, colorScheme });
    const { queens, pixelRatio, edgeColours } = await readCanvas(page, 8);
    assert.deepEqual(queens, asSquares(EIGHT[46]));
    assert.ok(Math.abs(pixelRatio - deviceScaleFactor) < 0.005, `${pixelRatio}`);
    assert.equal(edgeColours.length, 2, 'no blended pixel between squares');
    palettes.add(`${edgeColours}`);
  }
  assert.equal(palettes.size, 2);
});

test('the board follows a change of pixel ratio and of colour scheme', async (t) => {
  const page = await openSite(t);
  const light = (await readCanvas(page, 8)).edgeColours;
  await page.emulateMedia({ colorScheme: 'dark' });
  await eventually(async () => (await readCanvas(page, 8)).edgeColours[0] === light[0], false);
  const devTools = await page.context().newCDPSession(page);
  const zoomed = { width: 1366, height: 769, deviceScaleFactor: 2, mobile: false };
  await devTools.send('Emulation.setDeviceMetricsOverride', zoomed);
  await eventually(async () => Math.round((await readCanvas(page, 8)).pixelRatio), 2);
});

test('the largest board is legible on a phone, with chess labels', async (t) => {
  const page = await openSite(t, '#n=32&labels=chess', { ...PHONE, deviceScaleFactor: 2 });
  await shows(page, published.first.values[32]);
  assert.deepEqual(await painted(page, 32), asSquares(published.first.values[32]));
});

test('queens glide, and arrive', async (t) => {
  const page = await openSite(t, '', { reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const pictures = new Set([await picture()]);
  await page.keyboard.press('End');
  for (const wait of [60, 60, 500]) {
    await page.clock.runFor(wait);
    pictures.add(await picture());
  }
  assert.equal(pictures.size, 4);
  await page.clock.resume();
  assert.deepEqual(await painted(page), asSquares(EIGHT[91]));
});

test('pointing at a queen shades the squares that she attacks', async (t) => {
  const page = await openSite(t, '#solution=47');
  const { centres, shaded } = await readCanvas(page, 8);
  assert.deepEqual(shaded, []);
  await page.mouse.move(centres[2 * 8 + 3].x, centres[2 * 8 + 3].y);
  const attacked = centres
    .map((_, index) => [Math.floor(index / 8), index % 8])
    .filter(([row, col]) => row !== 2 || col !== 3)
    .filter(([row, col]) => row === 2 || col === 3 || Math.abs(row - 2) === Math.abs(col - 3));
  assert.deepEqual((await readCanvas(page, 8)).shaded, attacked);
  await page.getByText('The queen on row 2, column 3').waitFor();
  await button(page, 'Play').hover();
  assert.deepEqual((await readCanvas(page, 8)).shaded, []);
});

test('pointing works on a scaled slide', async (t) => {
  for (const style of ['transform:scale(.5)', 'zoom:1.2']) {
    const page = await openHost(t, `<div style="${style}"><n-queens></n-queens></div>`);
    const [corner] = (await readCanvas(page, 8)).centres;
    await page.mouse.move(corner.x, corner.y);
    assert.equal((await readCanvas(page, 8)).shaded.length, 21, style);
  }
});

test('a hidden board is drawn when it is revealed', async (t) => {
  const page = await openHost(t, '<div hidden><n-queens solution="47"></n-queens></div>');
  await shows(page, EIGHT[46]);
  await page.evaluate(() => document.querySelector('div').removeAttribute('hidden'));
  assert.deepEqual(await painted(page), asSquares(EIGHT[46]));
});
