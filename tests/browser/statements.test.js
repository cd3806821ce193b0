// What the page says, prints and shares is true of the board that it is about.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countAttacks, localSearch } from 'nqueens-wasm';
import { naiveMoves } from '../api/trace-oracle.js';
import {
  button,
  command,
  downloaded,
  eventually,
  follow,
  openSite,
  says,
  squaresOf,
} from './browser.js';

const inDialog = (page, name) => button(page.getByRole('dialog'), name);
const sharedLink = async (page) => new URL(await page.locator('dialog pre').textContent()).hash;

async function print(page, name) {
  await page.evaluate(() => {
    window.print = () => document.body.classList.add('printed');
  });
  await command(page, 'Export');
  await inDialog(page, name).click();
  await page.locator('.printed').waitFor({ state: 'attached' });
  await page.emulateMedia({ media: 'print' });
}

test('arc consistency propagates the pins before its first move', async (t) => {
  const page = await openSite(t, '#n=4&mode=search&algorithm=arc&pinned=0,0&show=given');
  await says(page, /Propagation rules out \d+ squares.*ends here, with 0 solutions/);

  await follow(page, '#n=6&mode=search&algorithm=arc&pinned=2,4&show=given+predict');
  const [{ square }] = naiveMoves({ n: 6, pinned: [[2, 4]] }, 'arc');
  assert.notDeepEqual(square, [0, 1]);
  await page.mouse.click(...(await squaresOf(page, 6))(...square));
  await says(page, '1 of 1');
});

test('a shared challenge has no hints, unless the teacher allows them', async (t) => {
  const page = await openSite(t, '#n=6&mode=play');
  await button(page, 'New challenge').click();
  await says(page, '1 solution remains');
  await command(page, 'Share');
  const student = await openSite(t, await sharedLink(page));
  await student.keyboard.press('h');
  assert.equal(await button(student, 'Hint').count(), 0);
  assert.doesNotMatch(await student.locator('.captions').innerText(), /finished|remain/);
  await inDialog(page, 'Allow hints').click();
  await button(await openSite(t, await sharedLink(page)), 'Hint').click();
});

test('setting up by hand shows the count, and Share warns if there is no solution', async (t) => {
  const page = await openSite(t, '#n=4&mode=play&hints=asked');
  await button(page, 'Challenge')
    .or(page.getByRole('heading', { name: 'Challenge' }))
    .last()
    .click();
  await button(page, 'Create your own').click();
  const card = () => page.locator('section.challenge').innerText();
  await eventually(async () => /2 solutions remain/.test(await card()), true);
  const at = await squaresOf(page, 4);
  await page.mouse.click(...at(0, 0));
  await page.mouse.click(...at(1, 2));
  await eventually(async () => /has no solution/.test(await card()), true);
  assert.doesNotMatch(await card(), /exactly one/);
  await command(page, 'Share');
  await says(page.getByRole('dialog'), 'This puzzle has no solution');
});

test('the worksheet is the exercise that Share gives, also after its last move', async (t) => {
  const page = await openSite(t, '#n=4&mode=search&show=predict');
  const moves = naiveMoves(4, 'flags');
  for (const _ of moves) await button(page, 'Show me').click();
  await print(page, 'Print a worksheet');
  const captions = await page.locator('.worksheet article:last-child figcaption').allInnerTexts();
  assert.deepEqual(captions.slice(0, 2), ['Start', 'Move 1: place on row 0, column 0']);
});

test('a large board that is not solved is not exported as a solution', async (t) => {
  const page = await openSite(t, '#n=1000&mode=local');
  await says(page, 'Solved at step');
  await command(page, 'Export');
  await inDialog(page, 'Download unsolved columns').waitFor();
  await inDialog(page, 'Go to the last board').click();
  const { bytes } = await downloaded(page, () => inDialog(page, 'Download columns').click());
  assert.equal(countAttacks(JSON.parse(bytes)), 0);
});

test('pins that attack each other are not called safe', async (t) => {
  const page = await openSite(t, '#n=8&pinned=0,0+1,1');
  await page.mouse.move(...(await squaresOf(page, 8))(0, 0));
  await says(page, 'The queens on row 0, column 0 and row 1, column 1 attack each other.');
});

test('a bar replays a trial with as many steps as it says', async (t) => {
  const page = await openSite(t, '#n=8&mode=local&method=hill-climbing&restarts=100&card=trials');
  await button(page, 'Run 1,000 trials').click();
  await page.getByRole('button', { name: /^Steps: 50 to 59/ }).click();
  const seed = await page.locator('n-queens').evaluate((board) => board.seed);
  const { steps } = await localSearch(8, { method: 'hill-climbing', restarts: 100, seed });
  assert.ok(steps >= 50 && steps <= 59);
  await says(page, /^Frame\s+of \d+/);
  await says(page, `Solved at step ${steps}, after`);
});

test('the hatched part of a bar replays an unsolved trial', async (t) => {
  const page = await openSite(t, '#n=8&mode=local&method=hill-climbing&card=trials');
  await button(page, 'Run 1,000 trials').click();
  for (const [part, isSolved] of [
    ['i.unsolved', false],
    ['i:not(.unsolved)', true],
  ]) {
    await page
      .getByRole('button', { name: /^Steps: 4\./ })
      .locator(part)
      .click();
    const seed = await page.locator('n-queens').evaluate((board) => board.seed);
    assert.equal((await localSearch(8, { method: 'hill-climbing', seed })).solved, isSolved);
  }
});

test('a sheet that counts from the end has no negative numbers', async (t) => {
  const page = await openSite(t, '#n=20&solution=-3');
  await eventually(() => page.locator('n-queens').evaluate(({ queens }) => queens.length), 20);
  await print(page, /^Print .*sheet/);
  const text = await page.locator('.paper').innerText();
  assert.match(text, /^(The last 3 solutions|Solutions 3 to \d, counted from the end)/);
  assert.doesNotMatch(text, /−/);
});
