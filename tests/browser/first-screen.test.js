// What a newcomer sees: each mode's main controls, the invitations, and one box for checking work.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { naiveSolutions } from '../api/oracle.js';
import { PROGRAMS } from '../programs/index.js';
import {
  answerBox,
  button,
  columns,
  enter,
  eventually,
  follow,
  hashOf,
  NEWCOMER,
  newPage,
  openSite,
  PHONE,
  readCanvas,
  says,
  shows,
  siteUrl,
  sizeBox,
  squaresOf,
} from './browser.js';
import { editor, paste, run } from './your-code.js';

const SMALL_PHONE = { ...PHONE, ...NEWCOMER, viewport: { width: 390, height: 664 } };
const EIGHT = naiveSolutions(8);

const disclosure = (page) => page.locator('.disclosure');
const readAs = (page) => page.locator('.read-as [aria-pressed=true]').textContent();
const pasteInto = (box, text) =>
  box.evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.select();
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, text);

test('the first screen has at most 22 controls, and a click changes nothing', async (t) => {
  const page = await openSite(t, '', NEWCOMER);
  const controls = page.locator('button, select, input, canvas, [role=listbox]');
  assert.ok((await controls.filter({ visible: true }).count()) <= 22);
  const at = await squaresOf(page, 8);
  await page.mouse.click(...at(0, 0));
  assert.ok((await readCanvas(page, 8)).shaded.length > 0);
  await disclosure(page).click();
  await page.mouse.click(...at(0, 0));
  assert.equal(await hashOf(page), '');

  await button(page, 'Pin queens').click();
  await page.mouse.click(...at(0, 0));
  await says(page, `of ${EIGHT.filter(([col]) => col === 0).length}`);
  await button(page, 'Clear').click();
  await page.reload();
  await button(page, 'Heat map').waitFor();
});

test('each invitation leads to its place, and Back returns', async (t) => {
  const page = await openSite(t, '', NEWCOMER);
  for (const [name, words] of [
    [/^Learn how/, 'Write solveNQueens'],
    [/^Check my code Run/, 'Paste your program'],
    [/^Try it yourself/, '0 of 4 queens'],
  ]) {
    await page.getByRole('button', { name }).click();
    await says(page, words);
    await page.goBack();
    await shows(page, EIGHT[0]);
  }
});

test('a link that uses an option opens with that option visible', async (t) => {
  const page = await newPage(t, NEWCOMER);
  for (const [link, name] of [
    ['pinned=0,0', 'Pin queens'],
    ['show=heat', 'Heat map'],
    ['fundamental', 'Fundamental'],
    ['panels=text', 'Copy'],
    ['mode=search&show=lines', 'Line by line'],
    ['mode=search&algorithm=arc', 'Compare'],
    ['mode=local&method=annealing', 'More settings'],
    ['mode=play&show=heat', 'Solutions on each square'],
  ]) {
    await follow(page, `#${link}`);
    await button(page, name).waitFor();
  }
  await follow(page, '#n=6&mode=search&algorithm=flags&step=3');
  assert.equal(await disclosure(page).getAttribute('aria-expanded'), 'false');
});

test('Backtracking opens on 4×4, unless the user has chosen a size', async (t) => {
  const page = await openSite(t, '', NEWCOMER);
  await button(page, 'Backtracking mode').click();
  await says(page, 'of 78');
  assert.deepEqual(await page.locator('.side section').evaluateAll((all) => all.length), 2);
  await page.clock.install();
  await button(page, 'Play').click();
  await page.clock.runFor(20_000);
  await button(page, 'Pause').click();
  assert.ok((await page.locator('n-queens').evaluate((board) => board.step)) >= 31);
  await button(page, 'Solutions mode').click();
  await shows(page, EIGHT[0]);

  const chosen = await openSite(t, '', NEWCOMER);
  for (const n of ['9', '8']) await enter(sizeBox(chosen), n);
  await button(chosen, 'Backtracking mode').click();
  await says(chosen, 'of 17,868');
});

test('Local search opens on a run in which every step moves a queen', async (t) => {
  const page = await openSite(t, '', NEWCOMER);
  await button(page, 'Local search mode').click();
  await says(page, /attacking pairs?\./);
  while ((await button(page, 'Next step').getAttribute('aria-disabled')) === 'false') {
    const before = await columns(page);
    await button(page, 'Next step').click();
    assert.notDeepEqual(await columns(page), before);
  }
  assert.ok(EIGHT.map(String).includes(`${await columns(page)}`));
});

test('one box takes a program or its output, says which, and keeps both', async (t) => {
  const page = await openSite(t, '', NEWCOMER);
  await button(page, 'Check my code mode').click();
  await paste(page, PROGRAMS['sets.js'].source);
  assert.match(await run(page), /^Correct for every n/);
  await button(page, 'Program').click();
  await paste(page, '[1, 3, 0, 2]\n[2, 0, 3, 1]');
  await says(page, 'A correct answer');
  assert.equal(await readAs(page), 'Output');

  await pasteInto(answerBox(page), 'def solve(n):\n    return []\n');
  await eventually(() => readAs(page), 'Program');
  await says(page, 'def solve');
  await button(page, 'Output').click();
  assert.match(await answerBox(page).inputValue(), /^\[1, 3, 0, 2\]/);

  // Once the user has chosen, the box takes anything.
  await button(page, 'Program').click();
  await paste(page, '1 3 0 2');
  await eventually(() => editor(page).innerText(), '1 3 0 2');
  assert.equal(await readAs(page), 'Program');
});

test('text that was typed on the wrong side follows the choice of the other', async (t) => {
  const page = await openSite(t, '#mode=debug', NEWCOMER);
  await editor(page).pressSequentially('1 3 0 2');
  await button(page, 'Output').click();
  await shows(page, [1, 3, 0, 2]);
});

test('on a phone, the verdict comes into view, and Go to the bug shows its line', async (t) => {
  const page = await openSite(t, '#mode=debug', SMALL_PHONE);
  const isInView = (selector) =>
    page.locator(selector).evaluate((part) => {
      const { top, bottom } = part.getBoundingClientRect();
      return top > -1 && bottom <= innerHeight;
    });
  const { source } = PROGRAMS['sets.js'];
  await paste(page, source.replace(/ *falling\.delete.*\n/, ''));
  await run(page);
  assert.match(await page.locator('.marked-line').textContent(), /^\d+: falling\.add/);
  await button(page, 'Go to the bug').tap();
  await eventually(() => isInView('.cm-blamed'), true);
  await paste(page, source);
  assert.match(await run(page), /^Correct/);
  await eventually(() => isInView('.diagnosis'), true);
});

test('the same box takes a class’s files', async (t) => {
  const page = await openSite(t, '#mode=check', NEWCOMER);
  await button(page, 'Program').click();
  await editor(page).waitFor();
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const files = [file('ana.txt', '1 3 0 2\n2 0 3 1'), file('bo.txt', '0 1 2 3')];
  await page.locator('[type=file]').setInputFiles(files);
  await says(page, '1 of 2');
  assert.equal(await readAs(page), 'Output');
});

test('a phone shows the name, Lessons, and a large board with its buttons', async (t) => {
  const page = await newPage(t, SMALL_PHONE);
  for (const [mode, least] of Object.entries({
    solutions: 340,
    play: 340,
    search: 280,
    local: 280,
  })) {
    await follow(page, `#mode=${mode}`);
    const { centres } = await readCanvas(page, 8);
    assert.ok(8 * (centres[1].x - centres[0].x) >= least, mode);
    const { y, height } = await page.locator('.bar').boundingBox();
    assert.ok(y + height <= 664, mode);
    assert.ok((await page.getByRole('heading', { name: 'N-Queens' }).boundingBox()).width > 50);
    assert.ok(await button(page, 'Lessons').isVisible());
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
});

test('every language has all its tabs at 1024 px, and whole names on a phone', async (t) => {
  const wide = await newPage(t, { ...NEWCOMER, viewport: { width: 1024, height: 768 } });
  const phone = await newPage(t, SMALL_PHONE);
  for (const [lang, name] of Object.entries({ en: 'Lessons', es: 'Lecciones', zh: '课程' })) {
    for (const page of [wide, phone]) {
      await follow(page, `#mode=debug&lang=${lang}`);
      await button(page, name).waitFor();
    }
    await eventually(() => wide.locator('.modes .tabs button:visible').count(), 5);
    const menu = phone.locator('.modes .menu');
    const width = (await menu.boundingBox()).width;
    await menu.evaluate((menu) => menu.style.setProperty('flex', 'none'));
    assert.ok(width >= (await menu.boundingBox()).width - 1, lang);
    await menu.evaluate((menu) => menu.style.removeProperty('flex'));
  }
});

test('the page shows the first board before its scripts, but not for a link', async (t) => {
  const page = await (await newPage(t)).context().newPage();
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto(siteUrl());
  const picture = page.getByRole('img', { name: /eight queens/ });
  assert.ok(await picture.evaluate(({ naturalWidth }) => naturalWidth > 0));
  const svg = await (await fetch(await picture.evaluate(({ src }) => src))).text();
  const { format } = await import('nqueens-wasm');
  assert.equal(svg, format(EIGHT[0], 'svg'));
  for (const link of ['?n=6', '#solution=2']) {
    await page.goto(siteUrl(link));
    assert.equal(await picture.count(), 0, link);
  }
});

test('zooming into a million queens keeps a queen in view', async (t) => {
  const page = await openSite(t, '#mode=local&n=1000000', NEWCOMER);
  await button(page, 'Follow the queen').getByText('Follow the queen').waitFor();
  await says(page, /^Step/);
  const canvas = page.locator('.wide canvas');
  for (let clicks = 0; clicks < 9; clicks++)
    await canvas.dblclick({ position: { x: 150, y: 200 } });
  assert.match(await canvas.getAttribute('aria-label'), /the first queens in view/);
});
