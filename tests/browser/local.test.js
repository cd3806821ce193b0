import assert from 'node:assert/strict';
import { test } from 'node:test';
import { localSearch, trials } from 'nqueens-wasm';
import {
  answerBox,
  asSquares,
  button,
  columns,
  command,
  downloaded,
  enter,
  eventually,
  hashOf,
  nextFrames,
  openChecker,
  openHost,
  openSite,
  PHONE,
  readCanvas,
  says,
  shows,
  sizeBox,
  squaresOf,
} from './browser.js';

const TEXTBOOK = [4, 5, 6, 3, 4, 5, 6, 5];
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const sight = async (page) =>
  (await page.locator('.sight').innerText())
    .match(/[\d,]*\d/g)
    ?.map((each) => Number(each.replaceAll(',', '')));

/** Where the canvas is clearly red, as fractions of its side. */
async function redSpots(page) {
  await nextFrames(page);
  return page.locator('.board canvas').evaluate((canvas) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.width);
    const spots = [];
    for (let at = 0; at < width * width; at++)
      if (data[4 * at] > 170 && data[4 * at + 1] < 60)
        spots.push([Math.floor(at / width) / width, (at % width) / width]);
    return spots;
  });
}

test("the textbook's board opens, can be turned, and the chart seeks", async (t) => {
  const page = await openSite(t, '#n=5');
  await button(page, 'Local search mode').click();
  await page.getByRole('combobox', { name: 'Method' }).selectOption('hill-climbing');
  await button(page, 'Textbook board, h = 17').click();
  await says(page, 'The best move leaves 12 (8 moves tie).');
  await shows(page, TEXTBOOK);
  await button(page, 'One queen per column').click();
  const turned = TEXTBOOK.map((row, col) => [row, col]).sort();
  await eventually(() => page.locator('n-queens').evaluate((board) => board.queens), turned);
  await button(page, 'One queen per column').click();

  const { width } = await page.locator('.curve').boundingBox();
  await page.locator('.curve').click({ position: { x: width - 3, y: 9 } });
  const { queens } = await localSearch(8, { method: 'hill-climbing', start: TEXTBOOK });
  await shows(page, queens);
  await says(page, 'It is stuck.');
  assert.match(await page.locator('.line[aria-current=true]').innerText(), /# stuck/);
  await eventually(async () => /step=4.*start=4/.test(await hashOf(page)), true);
  await page.reload();
  await shows(page, queens);
});

test('a drag, a tap or the keyboard sets a start, and New start gives it up', async (t) => {
  const page = await openSite(t, '#mode=local&n=4&method=annealing&start=0+0+0+0');
  const at = await squaresOf(page, 4);
  await page.mouse.move(...at(1, 0));
  await page.mouse.down();
  await page.mouse.move(...at(2, 3), { steps: 4 });
  await page.mouse.up();
  await shows(page, [0, 3, 0, 0]);
  await page.mouse.click(...at(3, 2));
  await page.getByRole('grid').focus();
  for (const key of ['ArrowRight', ' ']) await page.keyboard.press(key);
  await says(page, 'without any moves');
  assert.deepEqual((await readCanvas(page, 4)).queens, asSquares([1, 3, 0, 2]));
  await button(page, 'New start').click();
  await shows(page, (await localSearch(4, { method: 'annealing', seed: 2, limit: 0 })).queens);
});

test('a generation shows its fittest in order, and the family of the first', async (t) => {
  const page = await openSite(t, '#mode=local&method=genetic&step=2');
  await button(page, 'More settings').click();
  await enter(box(page, 'Mutation rate'), '1,5');
  await says(page, 'Mutation rate must be a number from 0 to 1');
  await enter(box(page, 'Mutation rate'), '1');
  await button(page, 'Next step').click();
  await says(page, /row \d mutates/);
  const fitnesses = (await page.locator('.population li').allInnerTexts()).map(Number);
  assert.deepEqual(
    [fitnesses.length, fitnesses],
    [20, fitnesses.toSorted((one, other) => other - one)],
  );
  const digits = (await columns(page)).map((col) => col + 1).join('');
  const child = await page.locator('.family .child').innerText();
  assert.equal(child.replace('|', ''), `${digits}\nChild, ${fitnesses[0]}`);
  const first = await page.locator('.population li').first().getAttribute('aria-label');
  assert.equal(first, `Fitness ${fitnesses[0]}: ${(await columns(page)).join(' ')}`);
});

test('trials stand side by side, download as CSV, replay, and can be cancelled', async (t) => {
  const page = await openSite(t, '#mode=local&method=hill-climbing');
  await button(page, 'Run 1,000 trials').press('Enter');
  await page.locator('.trials:focus').waitFor();
  await enter(box(page, 'Sideways moves'), '100');
  await button(page, 'Add current settings').click();
  const settings = { method: 'hill-climbing', sideways: 100 };
  const all = [
    await trials(8, { method: 'hill-climbing', runs: 1000 }),
    await trials(8, { ...settings, runs: 1000 }),
  ];
  const shares = all.map((each) => `${each.filter(({ solved }) => solved).length / 10}%`);
  await eventually(() => page.locator('.share-solved b').allInnerTexts(), shares);
  const { bytes } = await downloaded(page, () => button(page, 'Download CSV').click());
  const lines = `${bytes}`.trim().split('\n');
  assert.deepEqual(
    lines.slice(1).map((line) => line.split(',').slice(-4).join()),
    all.flat().map((each) => Object.values(each).join()),
  );

  await page.locator('.histogram button').last().click();
  await page.locator('.seeds button').last().click();
  const seed = Number(await box(page, 'Seed').inputValue());
  await button(page, 'Last step').click();
  await shows(page, (await localSearch(8, { ...settings, seed })).queens);

  await page.getByRole('combobox', { name: 'Method' }).selectOption('min-conflicts');
  await enter(sizeBox(page), '200000');
  await button(page, 'Add current settings').click();
  await page.locator('.trials').getByRole('button', { name: 'Cancel' }).click();
  await eventually(() => page.locator('.trials tbody tr').count(), 2);
});

test('Solutions offers this mode for 100 queens, whose attacked ones stand out', async (t) => {
  const page = await openSite(t, '#n=100');
  await says(page, 'Find one solution for n = 100 with Local search');
  await enter(sizeBox(page), '300');
  await button(page, 'Find one solution for n = 300 with Local search').click();
  await page.locator('.wide').waitFor();
  const { queens } = await localSearch(300, { limit: 0 });
  const isAttacked = ([row, col]) =>
    queens.some(
      (other, at) => at !== row && [0, Math.abs(at - row)].includes(Math.abs(other - col)),
    );
  const attacked = asSquares(queens).filter(isAttacked);
  const isNear = (spot, queen) =>
    Math.hypot(spot[0] * 300 - queen[0], spot[1] * 300 - queen[1]) < 5;
  const spots = await redSpots(page);
  assert.ok(
    attacked.length > 0 && attacked.every((queen) => spots.some((spot) => isNear(spot, queen))),
  );
  assert.ok(spots.every((spot) => attacked.some((queen) => isNear(spot, queen))));
  await button(page, 'Last step').click();
  assert.deepEqual(await redSpots(page), []);
});

test('a million queens are followed, zoomed and exported, and Check draws the export', async (t) => {
  const page = await openSite(t, '#mode=local&n=1000000&seed=2');
  await button(page, 'Follow the queen').click();
  for (const _ of [0, 1]) {
    await button(page, 'Next step').click();
    const [row, col] = (await page.locator('.sentence').innerText())
      .match(/row ([\d,]+), column ([\d,]+)/)
      .slice(1)
      .map((each) => Number(each.replaceAll(',', '')));
    const [top, bottom, left, right] = await sight(page);
    assert.ok(top <= row && row <= bottom && left <= col && col <= right && bottom - top < 20);
    assert.ok(
      (await page.locator('.wide canvas').getAttribute('aria-label')).includes(
        `on row ${row.toLocaleString('en')}`,
      ),
    );
  }
  await page.keyboard.press('0');
  await page.keyboard.press('+');
  assert.equal(
    (await sight(page)).slice(0, 2).reduce((top, bottom) => Math.round((bottom - top) / 10)),
    25_000,
  );
  for (let times = 0; times < 12; times++) await page.keyboard.press('Shift+ArrowLeft');
  assert.equal((await sight(page))[2], 0);

  await button(page, 'Last step').click();
  await command(page, 'Export');
  const picture = await downloaded(page, () => button(page, 'Download PNG').click());
  assert.deepEqual(
    [picture.name, picture.bytes.readUInt32BE(16)],
    ['queens-1000000-local-42.png', 1280],
  );
  const { name, bytes } = await downloaded(page, () => button(page, 'Download columns').click());
  await button(page, 'Close').click();
  await openChecker(page, 'Output');
  await page
    .locator('[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'text/plain', buffer: bytes });
  await says(page, 'Valid: no queen attacks another');
  await page.locator('.wide').waitFor();

  await button(page, 'Clear').click();
  await answerBox(page).fill(JSON.stringify([...Array(50).keys()]));
  await eventually(async () => (await redSpots(page)).length > 500, true);
  assert.ok((await redSpots(page)).every(([down, across]) => Math.abs(down - across) < 0.03));
});

test('the wheel zooms about the pointer, a drag pans, and two fingers pinch', async (t) => {
  const page = await openSite(t, '#mode=local&n=1000');
  const { x, y, width } = await page.locator('.wide canvas').boundingBox();
  await page.mouse.move(x + 1, y + width - 1);
  await page.mouse.wheel(0, -240);
  await eventually(
    async () => (await sight(page))?.map((line) => Math.round(line / 50)),
    [15, 20, 0, 5],
  );
  await page.mouse.move(x + width - 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + 1, y + width / 2, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual(
    (await sight(page)).map((line) => Math.round(line / 50)),
    [15, 20, 5, 10],
  );

  const phone = await openSite(t, '#mode=local&n=1000', PHONE);
  const board = await phone.locator('.wide canvas').boundingBox();
  const fingers = await phone.context().newCDPSession(phone);
  const apart = (gap) =>
    [-gap, gap].map((by, id) => ({
      id,
      x: board.x + board.width / 2 + by,
      y: board.y + board.width / 2,
    }));
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: apart(20) });
  for (const gap of [40, 60, 80])
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: apart(gap) });
  await eventually(
    async () => (await sight(phone))?.slice(0, 2).map((line) => Math.round(line / 125)),
    [3, 5],
  );
});

test('an embedded large board leaves the wheel to its article until it is taken up', async (t) => {
  const page = await openHost(
    t,
    '<n-queens mode="local" n="500"></n-queens><p style="height: 200vh">',
  );
  await page.locator('.wide canvas').hover();
  await page.mouse.wheel(0, 30);
  await eventually(() => page.evaluate(() => scrollY), 30);
  await page.mouse.wheel(0, -30);
  await eventually(() => page.evaluate(() => scrollY), 0);
  assert.equal(await sight(page), undefined);
  await page.locator('.wide canvas').click();
  await page.mouse.wheel(0, -120);
  await says(page, /^Rows \d+–/);
  assert.deepEqual(
    await page.locator('n-queens').evaluate(({ n, queens }) => [n, queens.length]),
    [500, 500],
  );
});
