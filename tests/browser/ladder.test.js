// A first minute in Play, the kinds of hint, and the pencil.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  command,
  eventually,
  follow,
  hashOf,
  openHost,
  openSite,
  PHONE,
  readCanvas,
  says,
  squaresOf,
} from './browser.js';

const status = (page, words) => eventually(() => page.locator('.status').textContent(), words);
const sentence = (page) => page.locator('.sentence').textContent();
const openPlay = (page) => page.getByRole('combobox', { name: 'Mode' }).selectOption('play');

/** The squares whose corner has a colour that passes the test. */
async function tinted(page, n, isTint) {
  const { centres } = await readCanvas(page, n);
  const colours = await page.locator('.board canvas').evaluate((canvas, centres) => {
    const box = canvas.getBoundingClientRect();
    const [scale, offset] = [canvas.width / box.width, 0.38 * (centres[1].x - centres[0].x)];
    const at = ({ x, y }) => [(x - box.left - offset) * scale, (y - box.top) * scale];
    return centres.map((each) => [...canvas.getContext('2d').getImageData(...at(each), 1, 1).data]);
  }, centres);
  return colours.flatMap((colour, at) => (isTint(colour) ? `${Math.floor(at / n)},${at % n}` : []));
}

const isRed = ([red, green]) => red - green > 55;
const isGold = ([red, , blue]) => red - blue > 130;

test('a child gets four queens, a reason when stuck, a win and the next size, also tomorrow', async (t) => {
  const page = await openSite(t, '', PHONE);
  await openPlay(page);
  await says(page, 'Place 4 queens on the 4×4 board');
  await eventually(() => hashOf(page), '#n=4&mode=play&hints=asked&show=attacks');
  const at = await squaresOf(page, 4);
  const tap = async (...squares) => {
    for (const square of squares) await page.touchscreen.tap(...at(...square));
  };
  await tap([0, 0], [1, 2]);
  await status(page, '2 of 4 queens');
  assert.doesNotMatch(await sentence(page), /cannot be finished/);
  await button(page, 'Hint').tap();
  await says(page, 'Row 2 has no safe square');
  const red = await tinted(page, 4, isRed);
  assert.deepEqual(red.slice(-4), ['2,0', '2,1', '2,2', '2,3']);

  await button(page, 'Clear').tap();
  await tap([0, 1], [1, 3], [2, 0], [3, 2]);
  await says(page, 'Well done!');
  assert.deepEqual(await tinted(page, 4, isGold), ['0,1', '1,3', '2,0', '3,2']);
  await button(page, 'Try 5×5').tap();
  await status(page, '0 of 5 queens');
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem('n-queens /')));
  assert.deepEqual(stored, { version: 1, wins: ['4'] });

  const tomorrow = await page.context().newPage();
  await follow(tomorrow, '');
  await openPlay(tomorrow);
  await status(tomorrow, '0 of 5 queens');
  await button(tomorrow, '4×4, completed').waitFor();
});

test('a link, an embed and a damaged record open Play as they always did', async (t) => {
  const page = await openSite(t, '#mode=play');
  await status(page, '92 solutions remain');
  await page.evaluate(() => localStorage.setItem('n-queens /', '{"version":1,"wins":7}'));
  await page.reload();
  await says(page, '0 of 10 completed');

  const host = await openHost(t, '<n-queens panels="all"></n-queens>');
  await button(host, 'Play mode').click();
  await status(host, '92 solutions remain');
  assert.equal(await host.getByText('Levels').count(), 0);
});

test('with hints off nothing helps, and Share passes that on, locked', async (t) => {
  const page = await openSite(t, '#n=4&mode=play&show=attacks+heat');
  await button(page, 'Off').click();
  await command(page, 'Share');
  const link = await page.locator('dialog pre').textContent();
  assert.match(link, /hints=off.*&locked/);

  const homework = await openSite(t, new URL(link).hash);
  const at = await squaresOf(homework, 4);
  const { edgeColours } = await readCanvas(homework, 4);
  for (const row of [1, 2, 3, 0]) await homework.mouse.click(...at(row, 0));
  await homework.keyboard.press('h');
  await says(homework, 'this is not a solution');
  await status(homework, '4 of 4 queens');
  assert.deepEqual((await readCanvas(homework, 4)).edgeColours, edgeColours);
  const offers = homework.getByRole('button', { name: /Hint|Finish|Shade|Solutions on|Always/ });
  assert.equal(await offers.count(), 0);
});

test('crosses are pencilled by button, right click and key, undone, and kept over a reload', async (t) => {
  const page = await openSite(t, '#n=5&mode=play');
  const at = await squaresOf(page, 5);
  const crossed = () => page.getByRole('gridcell', { name: 'crossed out' }).allTextContents();
  const cells = (...squares) =>
    squares.map(([row, col]) => `row ${row}, column ${col}: crossed out`);
  await page.mouse.click(...at(4, 4), { button: 'right' });
  await button(page, 'Pencil crosses').click();
  await page.mouse.click(...at(2, 1));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('x');
  await eventually(crossed, cells([0, 0], [2, 1], [4, 4]));
  await status(page, '10 solutions remain');
  await page.reload();
  await button(page, 'Undo').click();
  await eventually(crossed, cells([2, 1], [4, 4]));
  await button(page, 'Larger board').click();
  await eventually(crossed, []);
});

test('the square of a hint can be filled, though the pencil was on', async (t) => {
  const page = await openSite(t, '#n=4&mode=play&hints=asked&placed=0,1+1,3+2,0');
  await button(page, 'Pencil crosses').click();
  for (let count = 0; count < 3; count++) await button(page, 'Hint').click();
  await says(page, 'Put a queen on row 3, column 2');
  await page.mouse.click(...(await squaresOf(page, 4))(3, 2));
  await says(page, 'Well done!');
});
