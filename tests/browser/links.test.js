import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import {
  asSquares,
  button,
  columns,
  eventually,
  newPage,
  openSite,
  readCanvas,
  shows,
  siteUrl,
  sizeBox,
} from './browser.js';

const EIGHT = naiveSolutions(8);
const linkOf = (page) => page.evaluate(() => location.search + location.hash);

test('the link follows the state and reopens it', async (t) => {
  const page = await openSite(t, '?course=7&n=9&pinned=b4&theme=dark');
  await button(page, 'Next solution').click();
  await eventually(() => linkOf(page), '?course=7#n=9&solution=2&pinned=5,1&theme=dark');
  await button(page, 'Larger board').click();
  await button(page, 'Last solution').click();
  const last = naiveSolutions({ n: 10, pinned: [[5, 1]] });
  await eventually(
    () => linkOf(page),
    `?course=7#n=10&solution=${last.length}&pinned=5,1&theme=dark`,
  );
  await page.reload();
  await shows(page, last.at(-1));
});

test('links open in each of their spellings', async (t) => {
  const page = await openSite(t);
  const nauck = naiveSolutions({
    n: 8,
    pinned: [
      [4, 1],
      [3, 3],
    ],
  });
  for (const [link, solution] of [
    ['#n=8&solution=47', EIGHT[46]],
    ['#n=8', EIGHT[0]],
    ['#solution=47&fundamental=false', EIGHT[46]],
    ['#n=8&solution=-2&unknown=1&mode=solutions', EIGHT[90]],
    ['#n=8&amp;solution=5', EIGHT[4]],
    ['#pinned=4,1+3,3&solution=2', nauck[1]],
    ['#pinned=B4%20D5', nauck[0]],
    ['#n=4&blocked=0,1', [2, 0, 3, 1]],
    ['?n=8&solution=47', EIGHT[46]],
    ['?n=6&solution=3#n=8', EIGHT[2]],
  ]) {
    await page.goto(siteUrl(link));
    await shows(page, solution);
    assert.equal(await page.getByRole('alert').count(), 0, link);
  }
});

// tests/state has the other kinds of bad link.
test('a bad link gives a message, as text, and a working board', async (t) => {
  for (const [link, message, index] of [
    ['n=%3Cimg%20src%3Dx%20onerror%3Dboom()%3E', /“<img src=x onerror=boom\(\)>”/, 0],
    ['n=%E0%A4%A', /n must be/, 0],
    ['solution=93', /no solution 93/, 91],
  ]) {
    const page = await openSite(t, `#${link}`);
    assert.match(await page.getByRole('alert').textContent(), message);
    assert.deepEqual(await columns(page), EIGHT[index], link);
    await page.keyboard.press(index === 91 ? 'PageUp' : 'PageDown');
    assert.deepEqual(await columns(page), EIGHT[index === 91 ? 90 : index + 1], link);
    await page.close();
  }
});

test('`embed` hides the chrome, and stays in the link and through a reload', async (t) => {
  const page = await openSite(t, '?embed&n=8');
  await button(page, 'Next solution').click();
  await eventually(() => linkOf(page), '#n=8&solution=2&embed');
  await page.reload();
  await shows(page, EIGHT[1]);
  await button(page, 'Next solution').waitFor();
  assert.equal((await page.getByRole('heading').count()) + (await sizeBox(page).count()), 0);
});

test("fast play stays under Safari's history limit, and the link ends up right", async (t) => {
  const page = await openSite(t, '#n=10&embed');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const replaceState = history.replaceState.bind(history);
    window.calls = 0;
    history.replaceState = (...args) => ++window.calls && replaceState(...args);
  });
  await page.getByRole('combobox').selectOption('30');
  await button(page, 'Play').click();
  await page.clock.runFor(30_000);
  assert.ok((await page.evaluate(() => window.calls)) < 100);
  assert.equal(await linkOf(page), '#n=10&solution=724&embed');
});

test('index.html works from a file, offline, workers included', async (t) => {
  const page = await newPage(t, { offline: true });
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).protocol));
  await page.goto(`${new URL('../../index.html', import.meta.url)}#solution=47`);
  assert.deepEqual((await readCanvas(page, 8)).queens, asSquares(EIGHT[46]));
  await page.evaluate(() => location.assign('#n=14'));
  await page.getByText('of 365,596', { exact: true }).waitFor();
  assert.ok(page.workers().length > 0);
  assert.deepEqual(
    requests.filter((protocol) => !/file|blob/.test(protocol)),
    [],
  );
});
