import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSolution, naiveSolutions, published } from '../api/oracle.js';
import {
  assertWorkStops,
  button,
  columns,
  enter,
  eventually,
  newPage,
  numberBox,
  openSite,
  PHONE,
  shows,
  siteUrl,
  sizeBox,
} from './browser.js';

const FIRST = published.first.values;
const mirrored = (solution) => solution.map((col) => solution.length - 1 - col);
/** So far away that no machine gets there during a test. */
const ENDLESS = '#n=32&solution=1000000000';

test('n = 32 is searched in a worker, from either end', async (t) => {
  const page = await openSite(t, '#n=32');
  await shows(page, FIRST[32]);
  assert.ok(page.workers().length > 0);
  await page.keyboard.press('End');
  await shows(page, mirrored(FIRST[32]));
  await page.keyboard.press('ArrowLeft');
  await eventually(() => numberBox(page).inputValue(), '−2');
  assert.ok(isSolution(await columns(page)));
  assert.match(page.url(), /solution=-2$/);
});

test('a long search shows progress and can be cancelled', async (t) => {
  const page = await openSite(t, ENDLESS);
  await page.getByText('Searching for solution 1,000,000,000').waitFor();
  await page.getByText(/million queens tried|left$/).waitFor();
  assert.ok(await page.getByRole('progressbar').isVisible());
  await button(page, 'Cancel').click();
  await assertWorkStops(page);
  await page.keyboard.press('ArrowRight');
  await shows(page, FIRST[32]);
});

test('on a narrow phone, the words of progress leave Cancel its room', async (t) => {
  const page = await openSite(t, ENDLESS, { ...PHONE, viewport: { width: 320, height: 568 } });
  await page.getByText(/million queens tried|left$/).waitFor();
  const card = await page.locator('.searching').boundingBox();
  const { x, width, height } = await button(page, 'Cancel').boundingBox();
  assert.ok(x + width <= card.x + card.width);
  assert.ok(Math.min(width, height) >= 44);
  assert.ok(await page.getByRole('progressbar').isVisible());
});

test('changing n drops the search, and no late result shows', async (t) => {
  const page = await openSite(t, ENDLESS);
  await enter(sizeBox(page), '8');
  await assertWorkStops(page);
  assert.deepEqual(await columns(page), naiveSolutions(8)[0]);
  assert.equal(await page.getByRole('progressbar').count(), 0);
});

test('a removed element stops its work, and goes on when it is back', async (t) => {
  const page = await openSite(t, ENDLESS);
  const board = await page.$('n-queens');
  await board.evaluate((board) => board.remove());
  await assertWorkStops(page);
  await board.evaluate((board) => document.body.append(Object.assign(board, { solution: 1 })));
  await shows(page, FIRST[32]);
});

const BROKEN_WORKERS = {
  'are missing': () => Reflect.deleteProperty(window, 'Worker'),
  'never answer': () => Reflect.set(Worker.prototype, 'postMessage', () => {}),
  'fail to load': () => {
    window.Worker = class extends Worker {
      constructor() {
        super(URL.createObjectURL(new Blob(['throw 1'])));
      }
    };
  },
};

for (const [fault, breakWorkers] of Object.entries(BROKEN_WORKERS)) {
  test(`the search finishes in slices when workers ${fault}`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(breakWorkers);
    await page.goto(siteUrl('#n=30'));
    await shows(page, FIRST[30]);
  });
}
