// The module script: what it downloads, when, and what happens if a download fails.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  answerBox,
  button,
  command,
  eventually,
  follow,
  newPage,
  openChecker,
  says,
  shows,
  siteUrl,
  sizeBox,
} from './browser.js';
import { serveHost } from './host-server.js';

const FIRST_OF_EIGHT = [0, 4, 7, 5, 2, 6, 1, 3];
const SCRIPT = '<script type="module" src="nqueens-module.js"></script>';

/** Returns a function that lists the parts that have been requested, without their hashes. */
function watchParts(page) {
  const names = new Set();
  page.on('request', (request) => {
    const [, name, ending] = request.url().match(/nqueens-parts\/([a-z]+)-\w+(\.\w+)/) ?? [];
    if (name && name !== 'chunk') names.add(name + ending);
  });
  return () => [...names].sort();
}

test('an embed downloads only what it shows, and a mode on its first use', async (t) => {
  const page = await newPage(t);
  const parts = watchParts(page);
  await page.goto(await serveHost(t, `${SCRIPT}<n-queens></n-queens>`));
  await shows(page, FIRST_OF_EIGHT);
  assert.deepEqual(parts(), ['viewer.wasm']);
  await page
    .locator('n-queens')
    .evaluate((board) => Object.assign(board, { n: 4, mode: 'search', step: 31 }) && 0);
  await shows(page, [1, 3, 0, 2]);
  assert.deepEqual(parts(), ['search.js', 'search.wasm', 'viewer.wasm']);
});

test('the page prefetches when idle, but fetches the reader only for its own tabs', async (t) => {
  const page = await newPage(t);
  const parts = watchParts(page);
  await follow(page, '');
  await eventually(() => parts().includes('language.js'), true);
  assert.ok(parts().includes('play.js') && !parts().includes('reader.wasm'), `${parts()}`);
  await button(page, 'Check my code mode').hover();
  await eventually(() => parts().includes('reader.wasm'), true);
});

test('autoplay and run() wait for their mode', async (t) => {
  const page = await newPage(t, { reducedMotion: 'no-preference' });
  const boards = `<n-queens n="4" mode="search" autoplay></n-queens>
    <n-queens mode="debug" code="log" n="4" program="place 0 0 of 4&#10;place 1 2 of 4&#10;remove 1 2 of 4"></n-queens>`;
  await page.goto(await serveHost(t, SCRIPT + boards));
  const { outcome } = await page.evaluate(async () => {
    await customElements.whenDefined('n-queens');
    return document.querySelector('[mode=debug]').run();
  });
  assert.equal(outcome, 'unjudged');
  await eventually(() => page.locator('[autoplay]').evaluate((board) => board.step > 0), true);
});

for (const [cause, words, answer] of [
  ['a lost connection', /Check your internet connection/, (route) => route.abort()],
  ['a server error', /error 503/, (route) => route.fulfill({ status: 503 })],
]) {
  test(`${cause} is named, and the download can be repeated without losing work`, async (t) => {
    const page = await newPage(t);
    await page.route(/reader-\w+\.wasm|export-\w+\.js/, answer);
    await follow(page, '#mode=check&answer=1+3+0+2');
    await says(page, words);
    await button(page, 'Solutions mode').click();
    await command(page, 'Export');
    await says(page, words);
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await button(page, 'Download').waitFor();
    await page.keyboard.press('Escape');
    await openChecker(page, 'Output');
    assert.equal(await answerBox(page).inputValue(), '1 3 0 2');
  });
}

test('after a new deployment, Reload opens the mode and keeps the work', async (t) => {
  const page = await newPage(t);
  await page.route(/play-\w+\.js/, (route) => route.fulfill({ status: 404 }));
  await follow(page, '#mode=check');
  await answerBox(page).fill('1 3 0 2');
  await button(page, 'Play mode').click();
  await says(page, /The site has probably been updated/);
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await button(page, 'Hint').waitFor();
  await openChecker(page, 'Output');
  assert.equal(await answerBox(page).inputValue(), '1 3 0 2');
});

test('the engine’s own download can be repeated', async (t) => {
  const page = await newPage(t);
  await page.route(/viewer-\w+\.wasm/, (route) => route.abort());
  await page.goto(siteUrl('#n=4'));
  await says(page, /Check your internet connection/);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await shows(page, [1, 3, 0, 2]);
  assert.equal(await sizeBox(page).inputValue(), '4');
});

test('in a sandboxed frame, which may load no module, the page uses the classic script', async (t) => {
  const page = await newPage(t);
  const frame = `<iframe sandbox="allow-scripts" src="${siteUrl('#n=4&mode=search&step=31&embed')}"></iframe>`;
  await page.goto(await serveHost(t, frame));
  await shows(page.frameLocator('iframe'), [1, 3, 0, 2]);
});
