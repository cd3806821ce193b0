// Nothing that a user has made is lost, and nothing private gets out.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import {
  answerBox,
  button,
  command,
  downloaded,
  eventually,
  follow,
  hashOf,
  newPage,
  openChecker,
  openSite,
  says,
  siteUrl,
  squaresOf,
} from './browser.js';
import { serveHost } from './host-server.js';
import { editor, paste, programOf } from './your-code.js';

const property = (page, name) => page.locator('n-queens').evaluate((it, name) => it[name], name);
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const names = (page) => page.locator('.rows tbody th').allInnerTexts();

async function openFiles(page, ...files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open files').click(),
  ]);
  await chooser.setFiles(files);
}

async function tap(page, n, squares) {
  const at = await squaresOf(page, n);
  for (const square of squares) await page.mouse.click(...at(...square));
}

async function winFour(page) {
  await tap(page, 4, [1, 3, 0, 2].entries());
  await says(page, 'Well done!');
}

test('a win counts with hints on Always, and in a challenge that was opened from its address', async (t) => {
  const page = await openSite(t, '#n=4&mode=play');
  await winFour(page);
  await button(page, '5×5 with blocked squares').click();
  await eventually(async () => /blocked=/.test(await hashOf(page)), true);

  const other = await page.context().newPage();
  await follow(other, await hashOf(page));
  await says(other, '1 of 10 completed');
  const squares = (await property(other, 'blocked')).split(' ');
  const blocked = squares.map((square) => square.split(',').map(Number));
  const [solution] = naiveSolutions({ n: 5, blocked });
  await tap(other, 5, solution.entries());
  await says(other, '2 of 10 completed');
});

test('a win in an older tab keeps the language that another tab has chosen', async (t) => {
  const older = await openSite(t, '#n=4&mode=play');
  const newer = await older.context().newPage();
  await follow(newer, '');
  await command(newer, 'Language');
  await button(newer, 'Español').click();
  await says(newer, 'Solución');
  await winFour(older);
  const later = await older.context().newPage();
  await follow(later, '#n=4&mode=play');
  await says(later, /1 de 10/);
});

test('a lesson keeps predictions and crosses through Next, Back and a reload', async (t) => {
  const page = await openSite(t, '#lesson=recipe/5');
  await button(page, 'Show me').click();
  await button(page, 'Show me').click();
  await says(page, 'Move 3');
  await button(page, 'Next').click();
  await button(page, 'Back').click();
  await says(page, 'Move 3');
  await page.reload();
  await says(page, '0 of 2');

  await follow(page, '#lesson=recipe');
  await button(page, 'Pencil crosses').click();
  await tap(page, 4, [[0, 0]]);
  await button(page, 'Next').click();
  await button(page, 'Back').click();
  await page.getByRole('gridcell', { name: /crossed/ }).waitFor({ state: 'attached' });
});

test('Undo brings a typed text back after two files', async (t) => {
  const page = await openSite(t, '#mode=check');
  await answerBox(page).fill('my own text');
  for (const text of ['1 3 0 2', '2 0 3 1']) {
    await openFiles(page, file('answer.txt', text));
    await eventually(() => answerBox(page).inputValue(), text);
  }
  await button(page, 'Undo').click();
  assert.equal(await answerBox(page).inputValue(), 'my own text');
});

test('late files join a class, and a student’s text stays out of the address and storage', async (t) => {
  const page = await openSite(t, '#mode=check', { viewport: { width: 1366, height: 1100 } });
  await openFiles(page, file('ada.txt', 'secret 1 3 0 2'), file('bo.txt', '2 0 3 1'));
  await eventually(() => names(page), ['ada.txt', 'bo.txt']);
  await openFiles(page, file('cy.txt', '0 1 2 3'));
  await eventually(async () => (await names(page)).length, 3);
  await openFiles(page, file('bo.txt', '1 3 0 2'), file('di.txt', '1 3 0 2'));
  await eventually(() => names(page), ['ada.txt', 'bo.txt', 'bo.txt (2)', 'cy.txt', 'di.txt']);

  await button(page, 'ada.txt').click();
  await eventually(() => answerBox(page).inputValue(), 'secret 1 3 0 2');
  await answerBox(page).pressSequentially(' ');
  await button(page, 'cy.txt').click();
  await button(page, 'Undo').click();
  assert.match(await answerBox(page).inputValue(), /secret/);
  await button(page, 'Play mode').click();
  await page.goBack();
  assert.doesNotMatch(await hashOf(page), /secret/);
  await page.reload();
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /secret/);
});

test('Download CSV works straight after a new size is typed', async (t) => {
  const page = await openSite(t, '#mode=check');
  await openFiles(page, file('ada.txt', '1 3 0 2\n2 0 3 1'), file('bo.txt', '2 0 3 1'));
  await says(page, '1 of 2');
  await page.getByRole('textbox', { name: 'Required n' }).fill('5');
  const { bytes } = await downloaded(page, () => button(page, 'Download CSV').click());
  assert.match(`${bytes}`, /"ada.txt",incorrect/);
});

test('a link that replaces a program or a text offers Undo', async (t) => {
  const page = await openSite(t, '#mode=debug');
  await paste(page, 'mine = 1');
  await follow(page, '#mode=debug&program=theirs');
  await says(page, 'theirs');
  await follow(page, '#mode=debug&program=another');
  await says(page, 'another');
  await button(page, 'Undo').click();
  assert.equal(await programOf(page), 'mine = 1');

  await openChecker(page, 'Output');
  await answerBox(page).fill('mine');
  await follow(page, '#mode=check&answer=theirs');
  await follow(page, '#mode=check&answer=another');
  await button(page, 'Undo').click();
  assert.equal(await answerBox(page).inputValue(), 'mine');
});

test('two copies of the site keep their own work, and both open the wins of release f0babf5', async (t) => {
  const page = await newPage(t);
  const [first, second] = [siteUrl('copy/'), siteUrl('')];
  await page.context().route('**/copy/**', async (route) => {
    const url = route.request().url().replace('/copy/', '/');
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`${first}#mode=debug`);
  await page.evaluate(() => localStorage.setItem('n-queens', '{"version":1,"wins":["5"]}'));
  await paste(page, 'mine = 1');
  await page.goto(`${second}#n=4&mode=play`);
  await winFour(page);
  await says(page, '2 of 10 completed');
  await button(page, 'Check my code mode').click();
  await editor(page).waitFor();
  assert.equal(await programOf(page), '');

  await page.goto(`${first}index.html#n=4&mode=play`);
  await says(page, '1 of 10 completed');
  await button(page, 'Check my code mode').click();
  await eventually(() => programOf(page), 'mine = 1');
});

test('pins come back with a larger board, also after a reload', async (t) => {
  const page = await openSite(t, '#n=8&pinned=0,0+4,7');
  await button(page, 'Smaller board').click();
  await eventually(() => hashOf(page), '#n=7&solution=1&pinned=0,0');
  await page.reload();
  await button(page, 'Larger board').click();
  await eventually(async () => /n=8.*pinned=0,0\+4,7/.test(await hashOf(page)), true);
});

test('the figures of Compare outlast a change of mode', async (t) => {
  const page = await openSite(t, '#n=17&mode=search&show=compare');
  const figures = () => page.locator('.comparison').innerText();
  await page.locator('.comparison').getByRole('button', { name: /^Run/ }).first().click();
  await says(page, '5,374');
  await page.locator('.comparison progress').waitFor({ state: 'detached' });
  const before = await figures();
  await button(page, 'Play mode').click();
  await button(page, 'Backtracking mode').click();
  await eventually(figures, before);
});

test('Undo takes back a stray tap in local search, and the textbook board keeps the method', async (t) => {
  const page = await openSite(t, '#n=8&mode=local&method=annealing&step=7');
  const before = await property(page, 'queens');
  await tap(page, 8, [[0, (before[0][1] + 1) % 8]]);
  await button(page, 'Undo').click();
  assert.deepEqual([await property(page, 'queens'), await property(page, 'step')], [before, 7]);
  await button(page, 'Textbook board, h = 17').click();
  await says(page, 'h = 17');
  assert.equal(await property(page, 'method'), 'annealing');
});

test('a button with data-board sets the board that it comes after', async (t) => {
  const page = await newPage(t);
  const board = (n) => `<n-queens n="4"></n-queens><button data-board="n=${n}">To ${n}</button>`;
  await page.goto(await serveHost(t, `<script src="nqueens.js"></script>${board(5)}${board(6)}`));
  await button(page, 'To 6').click();
  const sizes = page.locator('n-queens').evaluateAll((all) => all.map(({ n }) => n));
  assert.deepEqual(await sizes, [4, 6]);
});
