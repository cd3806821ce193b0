// Reload, Back and Forward.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import {
  answerBox,
  button,
  command,
  enter,
  eventually,
  hashOf,
  newPage,
  openChecker,
  openSite,
  says,
  shows,
  siteUrl,
  squaresOf,
} from './browser.js';

const EIGHT = naiveSolutions(8);
const queens = (page) => page.locator('n-queens').evaluate((board) => board.queens.join(' '));
const isAt = (page, hash) => eventually(() => hashOf(page), hash);
const seedBox = (page) => page.getByRole('textbox', { name: 'Challenge number' });

test('a game survives a reload in another mode', async (t) => {
  const page = await openSite(t, '#n=6&mode=play&pinned=0,1&placed=1,3+2,5');
  await page.mouse.click(...(await squaresOf(page, 6))(3, 0));
  await button(page, 'Solutions mode').click();
  await page.reload();
  await button(page, 'Play mode').click();
  await eventually(() => queens(page), '0,1 1,3 2,5 3,0');
  await button(page, 'Undo').click();
  await eventually(() => queens(page), '0,1 1,3 2,5');
});

test('a challenge keeps its number through a reload in Check', async (t) => {
  const page = await openSite(t, '#mode=play');
  await enter(seedBox(page), '4693');
  await says(page, '1 solution remains');
  const pins = await queens(page);
  await openChecker(page, 'Output');
  await page.reload();
  await button(page, 'Play mode').click();
  assert.deepEqual([await seedBox(page).inputValue(), await queens(page)], ['4,693', pins]);
});

test('a text that is too long for a link survives a reload', async (t) => {
  const text = '[1, 3, 0, 2] '.repeat(1500);
  const page = await openSite(t, '#mode=check');
  await answerBox(page).fill(text);
  await page.reload();
  assert.equal(await answerBox(page).inputValue(), text);
  await says(page, 'Read 1,500 boards');
});

test('a mode is a history entry, and steps are not', async (t) => {
  const page = await openSite(t);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await page.getByRole('slider').fill('47');
  await button(page, 'Backtracking mode').click();
  await button(page, 'Next step').click();
  await button(page, 'Next step').click();
  assert.equal(await entries(), before + 1);
  await page.goBack();
  await shows(page, EIGHT[46]);
  await isAt(page, '#n=8&solution=47');
  await page.goForward();
  await isAt(page, '#n=4&mode=search&algorithm=flags&step=2');
  await says(page, 'Step 2 of 78');
});

test('Back to an earlier visit of a mode shows the work done since', async (t) => {
  const page = await openSite(t, '#mode=check');
  await button(page, 'Backtracking mode').click();
  await openChecker(page, 'Output');
  await answerBox(page).fill('1 3 0 2');
  await page.goBack();
  await page.goBack();
  await isAt(page, '#mode=check&answer=1+3+0+2');
  assert.equal(await answerBox(page).inputValue(), '1 3 0 2');
});

test('Back closes a dialog, and a dialog that is closed leaves no entry behind', async (t) => {
  const page = await openSite(t, '#solution=47');
  const dialog = page.getByRole('dialog');
  await button(page, 'Backtracking mode').click();
  await command(page, 'Export');
  await dialog.waitFor();
  await page.goBack();
  await dialog.waitFor({ state: 'hidden' });
  await button(page, 'Next step').click();

  for (const close of [() => button(page, 'Close').click(), () => page.keyboard.press('Escape')]) {
    await button(page, 'Share').click();
    await close();
    await eventually(() => page.evaluate(() => history.state.dialog), undefined);
  }
  await page.goBack();
  await shows(page, EIGHT[46]);
});

test('another link in the same tab says all, and Back returns from it', async (t) => {
  const page = await openSite(t, '#mode=search');
  await button(page, 'Play').click();
  await page.evaluate(() => location.assign('#n=6&mode=search&step=5'));
  await says(page, 'Step 5 of');
  assert.equal(await button(page, 'Pause').count(), 0);
  await page.goBack();
  await says(page, 'of 17,868');
});

test('the text that version 1 kept in the history opens', async (t) => {
  const page = await openSite(t, '#mode=search');
  await page.evaluate(() => history.replaceState({ answer: '2 4 1 3' }, ''));
  await page.addInitScript(() => sessionStorage.clear());
  await page.reload();
  await openChecker(page, 'Output');
  assert.equal(await answerBox(page).inputValue(), '2 4 1 3');
});

const BAD_STORAGE = {
  refused: () =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    }),
  'not JSON': () => sessionStorage.setItem('n-queens', '{"saved'),
  'from a later version': () =>
    sessionStorage.setItem(
      'n-queens',
      JSON.stringify({ address: location.href, saved: { version: 99 } }),
    ),
};

for (const [fault, spoil] of Object.entries(BAD_STORAGE)) {
  test(`where storage is ${fault}, the visit works and a reload keeps the link`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(spoil);
    await page.goto(siteUrl('#n=6&mode=play&placed=0,1'));
    await button(page, 'Solutions mode').click();
    await button(page, 'Next solution').click();
    await page.goBack();
    await eventually(() => queens(page), '0,1');
    await page.goForward();
    await isAt(page, '#n=6&solution=2');
    await page.reload();
    await shows(page, naiveSolutions(6)[1]);
  });
}
