// The Calls panel, the switches of the Backtracking mode, and the searches that look ahead.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trace } from 'nqueens-wasm';
import {
  button,
  eventually,
  hashOf,
  openSite,
  PHONE,
  readCanvas,
  says,
  squaresOf,
} from './browser.js';

const frames = (page) => page.locator('.calls li');
const framesOf = async (page) =>
  (await frames(page).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
const lineOf = async (page, selector = '[aria-current=true]') =>
  (await page.locator(`.line${selector}`).textContent()).trim();
const stepOf = (page) => page.getByRole('textbox', { name: 'Step number' }).inputValue();

test('a frame lights its queen, its node and the line where it waits; a queen or a node its frame', async (t) => {
  const page = await openSite(t, '#mode=search&step=27');
  await eventually(
    () => framesOf(page),
    ['row=0 col=0', 'row=1 col=2', 'row=2 col=4', 'row=3 col=1', 'row=4 col=6'],
  );
  for (const [point, row, col] of [
    // Her node is above the part of the tree that was on show.
    [() => frames(page).nth(0).hover(), 0, 0],
    [() => page.keyboard.press('Tab').then(() => frames(page).nth(1).focus()), 1, 2],
    [async () => page.mouse.move(...(await squaresOf(page, 8))(2, 4)), 2, 4],
    [() => page.locator('.node.onPath circle').last().hover(), 3, 1],
  ]) {
    await point();
    assert.match(await page.locator('.calls .lit').textContent(), new RegExp(`row=${row}`));
    assert.deepEqual((await readCanvas(page, 8)).shaded, [[row, col]]);
    assert.match(
      await page.locator('.node.lit title').textContent(),
      new RegExp(`row ${row}, column ${col}`),
    );
    assert.equal(await lineOf(page, '.lit'), 'search(row + 1)');
  }
});

test('on a phone, a tap on a frame lights its queen and a second lets go', async (t) => {
  const page = await openSite(t, '#mode=search&step=27', PHONE);
  await button(page, 'Calls').tap();
  for (const shaded of [[[3, 1]], []]) {
    await frames(page).nth(3).tap();
    assert.deepEqual((await readCanvas(page, 8)).shaded, shaded);
  }
});

test('Line by line lands on the return and on the call, forward and back', async (t) => {
  const page = await openSite(t, '#n=4&mode=search&algorithm=scan&step=8');
  await button(page, 'Line by line').click();
  const stops = [
    ['8', 'continue  # reject', 3],
    ['8', 'for col in range(n):', 3],
    ['8', 'return', 3],
    ['8', 'search(row + 1)', 2],
    ['9', 'queens[row] = -1  # remove', 2],
    ['9', 'for col in range(n):', 2],
    ['9', 'if attacked(row, col):', 2],
    ['10', 'queens[row] = col  # place', 2],
    ['10', 'search(row + 1)', 2],
    ['10', 'def search(row):', 3],
  ];
  const seen = async () => [await stepOf(page), await lineOf(page), await frames(page).count()];
  for (const stop of stops) {
    assert.deepEqual(await seen(), stop);
    const rings = await page.locator('.is-rejected[aria-current=true]').count();
    assert.equal(rings, Number(stop[1].endsWith('reject')));
    await button(page, 'Next line').click();
  }
  assert.equal(
    await page.locator('.node[aria-current=true] title').textContent(),
    'Go to row 1, column 3: 0 solutions below',
  );
  for (const stop of stops.toReversed()) {
    await page.keyboard.press('ArrowLeft');
    assert.deepEqual(await seen(), stop);
  }
  await eventually(() => hashOf(page), '#n=4&mode=search&algorithm=scan&step=8&show=lines');
});

test('Stop at the first solution changes the Java listing, and the calls unwind', async (t) => {
  const page = await openSite(t, '#n=4&mode=search');
  await button(page, 'Java').click();
  await says(page, 'static void search(int row)');
  await button(page, 'Stop at the first solution').click();
  await says(page, 'static boolean search(int row)');
  await button(page, 'Next solution').click();
  for (let open = 4; open > 0; open--) {
    await button(page, 'Next step').click();
    assert.equal(await lineOf(page), 'if (search(row + 1)) return true; // found');
    assert.equal((await framesOf(page)).at(-1), `row=${open - 1} ↑ true`);
    assert.equal((await readCanvas(page, 4)).queens.length, 4);
  }
  assert.equal(await button(page, 'Next step').getAttribute('aria-disabled'), 'true');
});

test('pins from Solutions are searched from on request, and Copy gives that program', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openSite(t, '#n=6&pinned=1,3', { permissions });
  await button(page, 'Backtracking mode').click();
  await says(page, 'Without pins and blocks');
  await button(page, 'Use pins and blocks').click();
  await button(page, 'Next solution').click();
  assert.deepEqual(
    await page.locator('n-queens').evaluate(({ queens }) => queens.map(([, col]) => col)),
    [1, 3, 5, 0, 2, 4],
  );
  await button(page, 'JavaScript').click();
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();
  const printed = [];
  new Function('console', await page.evaluate(() => navigator.clipboard.readText()))({
    log: (line = '') => printed.push(line.indexOf('Q')),
  });
  assert.deepEqual(printed, [1, 3, 5, 0, 2, 4, -1]);
});

test('Count from 1 reaches the sentence and the other modes, and not the code', async (t) => {
  const page = await openSite(t, '#mode=search&step=27');
  await button(page, 'Count from 1').click();
  await says(page, 'Row 5, column 7 is attacked');
  await says(page, 'The code counts from 0');
  assert.equal((await framesOf(page)).at(-1), 'row=4 col=6');
  await button(page, 'Solutions mode').click();
  assert.match(
    await page.locator('.board canvas').getAttribute('aria-label'),
    /queens on row 1, column 1;/,
  );
});

test('the board marks just what a step has struck, and a square says what struck it', async (t) => {
  const page = await openSite(t, '#mode=search&step=1');
  const menu = page.getByRole('combobox', { name: 'Algorithm' });
  assert.deepEqual(
    await menu
      .locator('optgroup')
      .evaluateAll((groups) => groups.map(({ label, children }) => [label, children.length])),
    [
      ['Cheaper steps', 4],
      ['Fewer steps', 3],
    ],
  );
  await menu.selectOption({ label: 'Arc consistency' });
  await button(page, 'Next step').click();
  await button(page, 'Next step').click();
  const [before, after] = [1, 2].map((step) => trace(8, 'arc').at(step).variables.choices);
  const struck = before.flatMap((cols, row) =>
    cols.filter((col) => row > 1 && !after[row].includes(col)).map((col) => [row, col]),
  );
  const { shaded } = await readCanvas(page, 8);
  // What was struck earlier is grey, which on a light square is bluish too.
  assert.deepEqual(
    shaded.filter(([row, col]) => before[row].includes(col)),
    struck,
  );
  assert.equal(await page.locator('.cell.struck').count(), struck.length);

  await button(page, 'Next step').click();
  await says(page, 'Row 7 has no squares left');
  await page.mouse.move(...(await squaresOf(page, 8))(3, 1));
  await says(page, 'a queen there would attack every square that was left in row 5');
});

for (const [width, height] of [
  [320, 568],
  [360, 740],
  [700, 800],
  [1024, 640],
  [1366, 768],
]) {
  test(`at ${width}×${height}, the tree marks the current refusal`, async (t) => {
    for (const [link, square] of [
      ['n=8&step=27', 'row 4, column 6'],
      ['n=32&step=3', 'row 1, column 1'],
    ]) {
      const page = await openSite(t, `#mode=search&${link}`, { viewport: { width, height } });
      await page.locator('.side section').first().waitFor();
      if (await button(page, 'Tree').count()) await button(page, 'Tree').click();
      const mark = page.locator('.node.is-rejected[aria-current=true]');
      assert.match(await mark.locator('title').textContent(), new RegExp(square));
      const [box, card] = [await mark.boundingBox(), await page.locator('.tree').boundingBox()];
      assert.ok(box.width >= 10 && box.y + box.height <= card.y + card.height);
    }
  });
}

test('lesson 1 has the whole tree of four queens at 1024×768', async (t) => {
  const link = '#n=4&mode=search&algorithm=scan&step=0&panels=code+tree';
  const page = await openSite(t, link, { viewport: { width: 1024, height: 768 } });
  await eventually(() => page.locator('.node').count(), 61);
  assert.equal((await page.locator('.node text').allTextContents()).join('').length, 16);
  const { y, height } = await page.locator('.tree').boundingBox();
  assert.ok(y + height <= 768);
});

test('the buttons stay where they are while sentences come and go', async (t) => {
  for (const link of [
    'algorithm=arc',
    'algorithm=fewest&show=lines&step=5',
    'show=lines+first&step=979',
  ]) {
    const page = await openSite(t, `#mode=search&${link}`, {
      viewport: { width: 1024, height: 640 },
    });
    const next = page.getByRole('button', { name: /^Next (step|line)$/ });
    const places = new Set();
    for (let press = 0; press < 25; press++) {
      places.add((await next.boundingBox()).y);
      await page.keyboard.press('ArrowRight');
    }
    assert.equal(places.size, 1, link);
  }
});
