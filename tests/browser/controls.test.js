import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asRows, naiveSolutions } from '../api/oracle.js';
import {
  button,
  columns,
  enter,
  eventually,
  numberBox,
  openSite,
  PHONE,
  readCanvas,
  shows,
  sizeBox,
} from './browser.js';

const EIGHT = naiveSolutions(8);

async function isAt(page, number) {
  assert.deepEqual(await columns(page), EIGHT[number - 1]);
  assert.equal(await page.getByRole('status').textContent(), `Solution ${number} of 92`);
  assert.equal(await page.getByRole('slider').inputValue(), `${number}`);
}

test('the buttons step and the slider jumps', async (t) => {
  const page = await openSite(t);
  assert.ok(await button(page, 'Previous solution').isDisabled());
  for (const [name, number] of [
    ['Next', 2],
    ['Last', 92],
    ['Previous', 91],
    ['First', 1],
  ]) {
    await button(page, `${name} solution`).click();
    await isAt(page, number);
    assert.equal(await numberBox(page).inputValue(), `${number}`);
  }
  await page.getByRole('slider').fill('47');
  await isAt(page, 47);
});

test('the keys work before any click, and stop at the ends', async (t) => {
  const page = await openSite(t);
  const moves =
    'ArrowLeft:1 ArrowRight:2 PageDown:3 ArrowDown:4 ArrowUp:3 PageUp:2 End:92 PageDown:92 Home:1';
  for (const [key, number] of moves.split(' ').map((move) => move.split(':'))) {
    await page.keyboard.press(key);
    await isAt(page, Number(number));
  }
});

test('a clicker steps by one whichever control has the focus', async (t) => {
  const page = await openSite(t);
  const controls = [
    button(page, 'Play'),
    numberBox(page),
    page.getByRole('slider'),
    page.getByRole('combobox'),
  ];
  for (const [index, control] of controls.entries()) {
    await control.press('PageDown');
    await isAt(page, index + 2);
  }
});

test('the number box reads numbers as people type them', async (t) => {
  const page = await openSite(t, '#n=11');
  const eleven = naiveSolutions(11);
  const spellings = {
    ' 47 ': 47,
    '1,000': 1000,
    '2 001': 2001,
    '#7': 7,
    '１２': 12,
    '−2': 2679,
    '08': 8,
  };
  for (const [typed, number] of Object.entries(spellings)) {
    await enter(numberBox(page), typed);
    await shows(page, eleven[number - 1]);
    assert.equal(await numberBox(page).inputValue(), number.toLocaleString('en'));
  }
  await numberBox(page).press('ArrowUp');
  await shows(page, eleven[8]);
});

test('a bad entry is named and kept, and the board stays', async (t) => {
  const page = await openSite(t, '#solution=47');
  for (const [box, typed, message] of [
    [numberBox, '93', /no solution 93: the 8×8 board has only 92/],
    [numberBox, '0', /whole number.*“0”/],
    [numberBox, '1.000', /whole number.*“1.000”/],
    [numberBox, '4,7', /whole number.*“4,7”/],
    [sizeBox, '33', /from 1 to 32, not “33”/],
    [sizeBox, '', /from 1 to 32, but is empty/],
  ]) {
    await enter(box(page), typed);
    assert.match(await page.getByRole('alert').textContent(), message);
    assert.equal(await box(page).inputValue(), typed);
    await isAt(page, 47);
  }
  await button(page, 'Next solution').click();
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.equal(await sizeBox(page).inputValue(), '8');
});

test('play keeps the chosen speed, pauses, and stops at the end', async (t) => {
  const page = await openSite(t);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Space');
  await page.clock.runFor(3500);
  assert.deepEqual(await columns(page), EIGHT[4]);
  await page.getByRole('combobox').selectOption('10');
  await page.clock.runFor(1050);
  await button(page, 'Pause').click();
  await page.clock.runFor(5000);
  await isAt(page, 15);
  await button(page, 'Play').click();
  await page.clock.runFor(20_000);
  await isAt(page, 92);
  await button(page, 'Play').click();
  assert.deepEqual(await columns(page), EIGHT[0]);
});

test('a new size starts at its first solution, and 2 and 3 say why they have none', async (t) => {
  const page = await openSite(t, '#solution=47');
  await button(page, 'Larger board').click();
  await shows(page, naiveSolutions(9)[0]);
  await enter(sizeBox(page), '3');
  await page.getByText(/No solution\..*middle row/).waitFor();
  await button(page, 'Smaller board').click();
  await page.getByText(/No solution\..*the other three squares/).waitFor();
  await page.keyboard.press('End');
  assert.deepEqual(await columns(page), []);
  await button(page, 'Smaller board').click();
  await shows(page, [0]);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('Copy puts the board on the clipboard, with or without the clipboard API', async (t) => {
  const page = await openSite(t, '#solution=47', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const clipboard = async () =>
    JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  await button(page, 'Text').click();
  await button(page, 'Copy').click();
  await eventually(clipboard, asRows(EIGHT[46]));
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await page.keyboard.press('Home');
  await page.getByRole('button', { name: /^Cop/ }).click();
  await eventually(clipboard, asRows(EIGHT[0]));
});

test('on a phone a swipe steps, a tap points, and the page still scrolls', async (t) => {
  const page = await openSite(t, '', { ...PHONE, viewport: { width: 360, height: 560 } });
  const devTools = await page.context().newCDPSession(page);
  const drag = async (x, y, across, down) => {
    const touch = (type, ...touchPoints) =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    for (const part of [0.3, 0.6, 1])
      await touch('touchMove', { x: x + across * part, y: y + down * part });
    await touch('touchEnd');
  };
  await drag(280, 200, -150, 10);
  await shows(page, EIGHT[1]);
  await drag(100, 200, 150, 0);
  await shows(page, EIGHT[0]);
  const [corner] = (await readCanvas(page, 8)).centres;
  await page.touchscreen.tap(corner.x, corner.y);
  await eventually(async () => (await readCanvas(page, 8)).shaded.length, 21);
  await drag(200, 300, 0, -200);
  await eventually(() => page.evaluate(() => scrollY > 0), true);
  assert.equal(await page.getByRole('status').textContent(), 'Solution 1 of 92');
});
