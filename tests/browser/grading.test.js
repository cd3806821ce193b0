// Check against a task, and a class's files.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { asRows, naiveSolutions } from '../api/oracle.js';
import {
  answerBox,
  button,
  downloaded,
  enter,
  eventually,
  openChecker,
  openSite,
  says,
  shows,
} from './browser.js';

const EIGHT = naiveSolutions(8);
const json = (boards) => JSON.stringify(boards.map(asRows));
const file = (name, text, mimeType = 'text/plain') => ({
  name,
  mimeType,
  buffer: Buffer.from(text),
});
const taskSize = (page) => page.getByRole('textbox', { name: 'Required n' });
const want = (page, label) =>
  page.getByRole('combobox', { name: 'Problem' }).selectOption({ label });
const column = (page, at) => page.locator(`.rows tbody tr > :nth-child(${at})`).allTextContents();

async function choose(page, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

test('the task decides the verdict, and survives a reload', async (t) => {
  const page = await openSite(t, '#mode=check');
  await answerBox(page).fill(json(naiveSolutions(4)));
  await says(page, 'A correct answer to LeetCode 51 for n = 4');
  await enter(taskSize(page), '8');
  await says(page, 'It is for 4×4, but the task is for 8×8.');
  await want(page, 'The number of solutions');
  await answerBox(page).fill('Total: 92');
  await says(page, 'Correct count for n = 8');
  await page.reload();
  await says(page, 'Correct count for n = 8');
  await enter(taskSize(page), '');
  await says(page, 'give n');
});

test('a task can take the pins of the other modes', async (t) => {
  const page = await openSite(t, '#n=8&pinned=0,0');
  await openChecker(page, 'Output');
  await answerBox(page).fill(json(EIGHT.slice(0, 4)));
  await says(page, '88 missing');
  await page.getByRole('button', { name: /pins and blocks/ }).click();
  await want(page, 'All solutions');
  await says(page, 'It has all 4 solutions, with no duplicates.');
});

test('a board too large to draw gets its verdict without one', async (t) => {
  const page = await openSite(t, '#mode=check');
  const board = Array.from({ length: 100 }, (_, row) => (2 * row + 1) % 101);
  await answerBox(page).fill(board.join(' '));
  await says(page, 'Valid: no queen attacks another');
  await page.getByRole('img', { name: '100 by 100 chessboard, with no queen under' }).waitFor();
  await answerBox(page).fill(board.with(1, 2).join(' '));
  await says(page, 'The queens on row 0, column 1 and on row 1, column 2 attack each other.');
});

test('each size in a text gets its verdict', async (t) => {
  const page = await openSite(t, '#mode=check');
  await answerBox(page).fill(`${json(naiveSolutions(4))}\n${json(EIGHT.slice(1))}`);
  await page.getByRole('button', { name: /^4×4 ?A correct answer/ }).waitFor();
  await page.getByRole('button', { name: /^8×8 ?Not a correct answer/ }).click();
  await shows(page, EIGHT[0]);
});

test('a class is graded, sorted, opened and downloaded', async (t) => {
  const page = await openSite(t, '#mode=check');
  const markup = '<img src=x onerror=alert(1)>.txt';
  await choose(page, 'Open files', [
    file('bo10.txt', json(EIGHT)),
    file('bo9.txt', json(EIGHT.toSpliced(46, 1))),
    file('=SUM(A1)', json(naiveSolutions(4))),
    file(markup, ''),
    file('photo.png', 'PNG', 'image/png'),
  ]);
  await says(page, 'These answers are for different board sizes');
  await enter(taskSize(page), '8');
  await says(page, '1 of 5 correct');
  assert.deepEqual(await column(page, 1), [markup, '=SUM(A1)', 'bo9.txt', 'bo10.txt', 'photo.png']);
  assert.equal(await page.locator('.app img').count(), 0);

  await page.locator('thead').getByRole('button', { name: 'Verdict' }).click();
  await eventually(
    () => column(page, 2),
    ['Correct', 'Incorrect', 'Incorrect', 'Not judged', 'Not judged'],
  );
  await button(page, 'bo9.txt').click();
  await shows(page, EIGHT[46]);
  await button(page, 'photo.png').click();
  await shows(page, []);

  const { bytes } = await downloaded(page, () => button(page, 'Download CSV').click());
  assert.deepEqual(bytes.toString().split('\r\n').slice(0, 4), [
    '\ufefffile,verdict,n,reason',
    '"bo10.txt",correct,8,"It has all 92 solutions, with no duplicates."',
    '"\'=SUM(A1)",incorrect,4,"It is for 4×4, but the task is for 8×8."',
    '"bo9.txt",incorrect,8,"It has 91 of the 92 solutions."',
  ]);
});

test('a folder of 300 answers is graded, whether it is chosen or dropped', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'nqueens-class-'));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'late'));
  writeFileSync(join(folder, '.DS_Store'), 'x');
  for (let at = 0; at < 300; at++)
    writeFileSync(
      join(folder, at < 290 ? '' : 'late', `${at}.txt`),
      json(EIGHT.slice(at % 3 ? 0 : 1)),
    );

  const page = await openSite(t, '#mode=check');
  await choose(page, 'Open a folder', folder);
  await says(page, '200 of 300 correct');
  await button(page, 'Close').click();
  await page.locator('.grades').waitFor({ state: 'detached' });

  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await says(page, '200 of 300 correct');
});

test('more files than the limit are refused at once, and nothing is lost', async (t) => {
  const page = await openSite(t, '#mode=check&answer=1+3+0+2');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (let at = 0; at <= 2000; at++) transfer.items.add(new File(['1'], `${at}.txt`));
    return transfer;
  });
  await page.locator('canvas').dispatchEvent('drop', { dataTransfer });
  await says(page, 'You can check up to 2,000 files or 200 MB');
  assert.equal(await answerBox(page).inputValue(), '1 3 0 2');
});
