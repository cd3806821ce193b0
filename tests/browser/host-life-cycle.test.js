// Hosts that hold many elements, load the script twice, or swap their content.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions, ONE_COLOUR, publishedTotal } from '../api/oracle.js';
import {
  asSquares,
  assertWorkStops,
  button,
  eventually,
  newPage,
  nextFrames,
  openHost,
} from './browser.js';
import { assertPlaysOut, markup, paints, SCENES, SCRIPT, watchWorkers } from './host-boards.js';
import { serveHost } from './host-server.js';

async function openWatched(t, html) {
  const page = await newPage(t);
  await page.addInitScript(watchWorkers);
  await page.addInitScript(() => {
    window.instances = 0;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        window.instances++;
      }
    };
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
  });
  await page.goto(await serveHost(t, html));
  return page;
}

async function assertWorkGoesOn(page) {
  const before = await page.evaluate(() => window.workers.answers);
  await page.waitForFunction((before) => window.workers.answers > before + 5, before);
}

test('22 elements and a second script share one instance and one pool', async (t) => {
  // Each first-row square of n = 14 is a count of its own, and together they make the total.
  const counters = Array.from({ length: 14 }, (_, col) => markup({ n: 14, pinned: `0,${col}` }));
  const scenes = SCENES.map(({ settings }) => markup(settings)).join('');
  const page = await openWatched(t, SCRIPT + scenes + counters.join('') + SCRIPT + scenes);
  assert.equal(await page.evaluate(() => NQueens.count(15)), publishedTotal(15));

  const boards = await page.locator('n-queens').all();
  assert.equal(boards.length, 22);
  let total = 0;
  for (const board of boards.slice(4, -4)) {
    await board.scrollIntoViewIfNeeded();
    total += Number((await board.getByText(/^of [\d,]+$/).textContent()).replace(/\D/g, ''));
  }
  assert.equal(total, publishedTotal(14));
  for (const [index, board] of [...boards.slice(0, 4), ...boards.slice(-4)].entries()) {
    assert.deepEqual(await board.evaluate(({ queens }) => queens), SCENES[index % 4].queens);
  }
  assert.equal(await page.evaluate(() => window.instances), 1);
  const { started, ended } = await page.evaluate(() => window.workers);
  assert.ok(started > 0 && started - ended <= 2, 'no more workers than processors');
});

for (const scene of SCENES) {
  test(`${scene.settings.mode}: it draws again after each kind of soft navigation`, async (t) => {
    const page = await openWatched(
      t,
      `${SCRIPT}<main>${markup({ ...scene.settings, panels: 'all' })}</main>`,
    );
    const main = page.locator('main');
    await paints(page, scene.queens);
    await main.evaluate((main) => main.replaceWith(main.cloneNode(true)));
    await paints(page, scene.queens);

    const html = await main.innerHTML();
    await main.evaluate((main) => main.replaceChildren());
    await page.addScriptTag({ url: 'nqueens.js' });
    await main.evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), html);
    await paints(page, scene.queens);

    const board = await page.$('n-queens');
    await board.evaluate((board) => board.remove());
    await nextFrames(page);
    await board.evaluate((board) => document.body.append(board));
    await assertPlaysOut(page, scene);
  });
}

/** Work that no machine finishes during a test: the settings, and the buttons that start it. */
const ENDLESS_JOBS = {
  'a count': [{ n: 20 }, 'Count it here'],
  'a heat map': [{ n: 20, panels: 'tools' }, 'Heat map'],
  'a jump in a search': [{ n: 32, mode: 'search', step: 1e14 }],
  'a comparison': [{ n: 32, mode: 'search', panels: 'compare' }, 'Run them all'],
  'a question in Play': [{ n: 32, mode: 'play', blocked: ONE_COLOUR.join(' ') }],
};

/** All that the element shows as text, and its queens. */
const shown = (page) =>
  page
    .locator('n-queens')
    .evaluate((board) => [board.shadowRoot.querySelector('.app').textContent, board.queens]);

for (const [job, [settings, starter]] of Object.entries(ENDLESS_JOBS)) {
  async function startJob(t) {
    const page = await openWatched(t, SCRIPT + markup(settings));
    if (starter) await button(page, starter).click();
    await assertWorkGoesOn(page);
    return page;
  }

  test(`${job} stops while the element is removed, and goes on when it is back`, async (t) => {
    const page = await startJob(t);
    const board = await page.$('n-queens');
    await board.evaluate((board) => board.remove());
    await assertWorkStops(page);
    await board.evaluate((board) => board.setAttribute('theme', 'dark'));
    await assertWorkStops(page);
    await board.evaluate((board) => document.body.append(board));
    await assertWorkGoesOn(page);
  });

  test(`changing n during ${job} leaves no trace of it`, async (t) => {
    const small = { n: 6, blocked: '', step: 0 };
    const page = await startJob(t);
    await page
      .locator('n-queens')
      .evaluate((board, small) => void Object.assign(board, small), small);
    await assertWorkStops(page);
    const fresh = await openHost(t, markup({ ...settings, ...small }));
    // The heat map stays on for a board that is small enough.
    if (starter === 'Heat map') await button(fresh, starter).click();
    await eventually(
      async () => assert.deepEqual(await shown(page), await shown(fresh)),
      undefined,
    );
  });
}

test('a size that is no whole number from 1 to 32 is named, and never becomes another', async (t) => {
  const page = await openHost(t, markup({ n: 6 }));
  for (const n of [-1, 6.5, Number.NaN, 2 ** 32 + 6]) {
    await page.locator('n-queens').evaluate((board, n) => void Object.assign(board, { n }), n);
    await page
      .getByRole('alert')
      .getByText(`n must be a whole number from 1 to 32, not “${n}”`)
      .waitFor();
    await paints(page, asSquares(naiveSolutions(8)[0]));
  }
});

test('moved to another document, it keeps its styles', async (t) => {
  const page = await openHost(
    t,
    `${markup({ solution: 47 })}<iframe width="600" height="700"></iframe>`,
  );
  await button(page, 'Next solution').click();
  await page.evaluate(() => frames[0].document.body.append(document.querySelector('n-queens')));
  await paints(page.frames()[1], asSquares(naiveSolutions(8)[47]));
});

test('it works without observers and media queries, as under jsdom', async (t) => {
  const page = await openHost(t, '');
  const seen = await page.evaluate(async () => {
    for (const name of ['IntersectionObserver', 'ResizeObserver', 'matchMedia'])
      window[name] = undefined;
    document.body.innerHTML = '<n-queens n="4" panels="all" hidden></n-queens>';
    const board = document.querySelector('n-queens');
    board.next();
    await board.updateComplete;
    return [board.queens, board.shadowRoot.querySelector('[role=status]').textContent];
  });
  assert.deepEqual(seen, [asSquares([2, 0, 3, 1]), 'Solution 2 of 2']);
});
