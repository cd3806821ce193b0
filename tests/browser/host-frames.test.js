// The page in other people's frames, and opened from a file.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isFundamental, naiveSolutions } from '../api/oracle.js';
import { naiveTrace } from '../api/trace-oracle.js';
import {
  asSquares,
  button,
  downloadsDone,
  eventually,
  hashOf,
  newPage,
  shows,
  siteUrl,
  WITH_MOTION,
} from './browser.js';
import {
  assertPlaysOut,
  countsInWorkers,
  markup,
  paints,
  SCENES,
  watchWorkers,
} from './host-boards.js';
import { serveHost } from './host-server.js';

const INDEX = new URL('../../index.html', import.meta.url);
const quoted = (text) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

/** The one frame of a page at another origin, which has no script of its own. */
async function openFrame(t, attributes) {
  const page = await newPage(t, WITH_MOTION);
  await page.addInitScript(watchWorkers);
  await page.goto(await serveHost(t, `<iframe width="1200" height="700" ${attributes}></iframe>`));
  const [frame] = page.mainFrame().childFrames();
  await downloadsDone(frame);
  return frame;
}

const openLink = (t, link) => openFrame(t, `src=${quoted(siteUrl(link))}`);

for (const scene of SCENES) {
  const { mode } = scene.settings;
  const link = `#${new URLSearchParams(scene.settings)}`;

  test(`${mode}: the page works in sandbox="allow-scripts"`, async (t) => {
    const frame = await openFrame(t, `sandbox="allow-scripts" src=${quoted(siteUrl(link))}`);
    await assert.rejects(
      frame.evaluate(() => localStorage),
      /sandboxed/,
    );
    await assertPlaysOut(frame, scene);
    assert.ok(await countsInWorkers(frame));
  });

  test(`${mode}: the element works in a sandboxed srcdoc`, async (t) => {
    const script = `<script src="${siteUrl('dist/nqueens.js')}"></script>`;
    const html = script + markup({ ...scene.settings, panels: 'all' });
    const frame = await openFrame(t, `sandbox="allow-scripts" srcdoc=${quoted(html)}`);
    await assertPlaysOut(frame, scene);
    assert.ok(await countsInWorkers(frame));
  });

  test(`${mode}: the page works from a file, offline`, async (t) => {
    const page = await newPage(t, { offline: true });
    await page.goto(INDEX + link);
    await assertPlaysOut(page, scene);
  });
}

test('the page works as a srcdoc, whose history throws', async (t) => {
  const html = readFileSync(INDEX, 'utf8').replace('<head>', `<head><base href="${siteUrl()}">`);
  const frame = await openFrame(t, `srcdoc=${quoted(html)}`);
  await frame.evaluate(() => {
    history.replaceState = () => {
      window.wasRefused = true;
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await button(frame, 'Next solution').click();
  await frame.waitForFunction(() => window.wasRefused);
  await button(frame, 'Next solution').click();
  await paints(frame, asSquares(naiveSolutions(8)[2]));
});

for (const [part, mark] of [
  ['hash', '#'],
  ['query', '?'],
]) {
  test(`a frame's ${part} alone carries every setting`, async (t) => {
    const open = (keys) => openLink(t, `${mark}embed&${keys}`);
    const puzzle = { n: 10, pinned: [[0, 2]], blocked: [[1, 5]] };

    const list = await open(
      'n=10&solution=3&fundamental&pinned=0,2&blocked=1,5&labels=chess&theme=dark&panels=size',
    );
    await shows(list, naiveSolutions(puzzle).filter(isFundamental)[2]);
    assert.match(await list.locator('canvas').getAttribute('aria-label'), /\bc10\b/);
    assert.equal(await list.locator('.app.dark .size').count(), 1);
    assert.equal(await list.locator('section').count(), 0);

    const search = await open(
      'n=6&mode=search&algorithm=bitmask&step=12&range=10-14&code=cpp&panels=code',
    );
    const queens = (frame) => frame.locator('n-queens').evaluate((board) => board.queens);
    assert.deepEqual(await queens(search), naiveTrace(6, 'bitmask').snapshots[12].queens);
    assert.match(await search.locator('.code pre').textContent(), /#include/);
    await button(search, 'First step').click();
    assert.equal(await search.getByRole('textbox').inputValue(), '10');

    assert.deepEqual(await queens(await open('mode=play&placed=0,0+1,4')), asSquares([0, 4]));
    await shows(await open('mode=check&answer=1,3,0,2&show=missing'), [2, 0, 3, 1]);
    await button(await open('autoplay'), 'Pause').waitFor();
  });
}

test('a playing frame leaves the history limit to its host, and its link ends up right', async (t) => {
  const page = await newPage(t, WITH_MOTION);
  await page.clock.install();
  await page.goto(
    await serveHost(
      t,
      `<iframe src="${siteUrl('#embed&autoplay')}" width="480" height="600"></iframe>`,
    ),
  );
  const [frame] = page.mainFrame().childFrames();
  await frame.evaluate(() => {
    const replaceState = history.replaceState.bind(history);
    window.calls = 0;
    history.replaceState = (...args) => ++window.calls && replaceState(...args);
  });
  const number = () => frame.locator('n-queens').evaluate((board) => board.solution);
  await eventually(async () => (await number()) > 1, true);
  await page.clock.runFor(20_000);
  assert.ok((await number()) > 20);
  assert.ok((await frame.evaluate(() => window.calls)) < 5);
  await button(frame, 'Pause').click();
  await eventually(() => hashOf(frame), `#n=8&solution=${await number()}&embed`);
});
