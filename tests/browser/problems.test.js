// Named problems, and the assumptions behind a verdict, for outputs and for programs.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  answerBox,
  button,
  eventually,
  hashOf,
  newPage,
  openSite,
  PHONE,
  says,
  siteUrl,
} from './browser.js';
import { serveHost } from './host-server.js';
import { languageMenu, openEditor, paste, run, textOf, verdictOn } from './your-code.js';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const [CSES, GRID] = ['cses.js', 'grid.js'].map((name) => read(`verdicts/programs/${name}`));
const LUOGU_SAMPLE = '2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4';

const menu = (page, name) => page.getByRole('combobox', { name });
const inputBox = (page) => page.getByRole('textbox', { name: 'Input' });
const failedTest = (page) => page.locator('.failed-test pre').allInnerTexts();

test('Check suggests the problem of an output, and the link keeps the choice', async (t) => {
  const page = await openSite(t, '#mode=check');
  await answerBox(page).fill(LUOGU_SAMPLE);
  await says(page, 'Not judged');
  await page.getByRole('button', { name: /Luogu P1219/ }).click();
  await says(page, 'Correct for Luogu P1219');
  await eventually(async () => /problem=luogu-p1219/.test(await hashOf(page)), true);
  await says(await openSite(t, await hashOf(page)), 'Correct for Luogu P1219');
});

test('Check asks for the input, and shows a failed test', async (t) => {
  const page = await openSite(t, '#mode=check');
  await menu(page, 'Problem').selectOption({ label: 'CSES 1624' });
  await answerBox(page).fill('64');
  await says(page, 'Not judged');
  const input = `*.......\n${'........\n'.repeat(7)}`.trim();
  await inputBox(page).fill(input);
  // Four of the 92 solutions have a queen in that corner.
  await eventually(() => failedTest(page), [input, '88', '64']);
  await answerBox(page).fill('88');
  await says(page, 'Correct for CSES 1624');
});

test('on a phone, Check says why it has no verdict without a change of tab', async (t) => {
  const page = await openSite(t, '#mode=check&problem=cses-1624&answer=64', PHONE);
  await eventually(async () => /input/i.test(await textOf(page, '.sentence')), true);
});

test('a program is tested on the problem’s inputs, and first on the user’s', async (t) => {
  const page = await openEditor(t);
  await menu(page, 'Problem').selectOption({ label: 'CSES 1624' });
  assert.match(await verdictOn(page, CSES), /^Correct for all \d+ test inputs/);
  const input = `.*......\n${'........\n'.repeat(7)}`.trim();
  await inputBox(page).fill(input);
  await verdictOn(page, CSES.replace("=== '*'", "=== '#'"));
  assert.deepEqual(await failedTest(page), [input, '84', '92']);
});

test('a function that is no solver is unjudged, and the entry point can be changed', async (t) => {
  const page = await openEditor(t);
  assert.match(await verdictOn(page, 'function double(n) { return 2 * n; }'), /^Not judged/);
  const draft = 'function draft(n) { return solveNQueens(n).concat(solveNQueens(n)); }';
  assert.doesNotMatch(await verdictOn(page, `${GRID}\n${draft}`), /^Correct/);
  assert.equal(await menu(page, 'Entry point').inputValue(), 'draft');
  await menu(page, 'Entry point').selectOption('solveNQueens');
  await says(page, 'Correct for every n from 1 to 9');
});

test('TypeScript runs, and what the sandbox lacks is not the student’s mistake', async (t) => {
  const page = await openEditor(t);
  await paste(page, GRID.replace('(n)', '(n: number): string[][]'));
  assert.equal(await languageMenu(page).inputValue(), 'typescript');
  assert.match(await run(page), /^Correct for every n from 1 to 9/);
  const drawing = 'function draw(n) { document.write(n); }\ndraw(8);';
  assert.match(await verdictOn(page, drawing), /^Not judged.*document/);
});

test('the task that release f0babf5 kept for a reload opens', async (t) => {
  const { hash, session, history } = JSON.parse(read('data/session-f0babf5.json'));
  const page = await newPage(t);
  await page.goto(siteUrl(hash));
  await page.evaluate((state) => window.history.replaceState(state, ''), history);
  const record = JSON.stringify({ ...session, address: siteUrl(hash) });
  await page.addInitScript((record) => {
    sessionStorage.clear();
    sessionStorage.setItem('n-queens', record);
  }, record);
  await page.reload();
  await says(page, 'Correct count for n = 6');
  await button(page, 'Program').click();
  await says(page, 'x = 1');
});

/** A server's mistake, and what the page says about it. */
const START_FAILURES = [
  [/pyodide\.asm\.wasm/, (body) => ({ body: body.fill(0, 0, 4096) }), /damaged/],
  [/python_stdlib/, () => ({ body: '<h1>Welcome</h1>' }), /damaged.*python_stdlib\.zip/],
  [/nqueens-sandbox/, () => ({ headers: { 'x-frame-options': 'DENY' } }), /X-Frame-Options/],
];

for (const [file, spoil, cause] of START_FAILURES) {
  test(`if Python cannot start because of ${file.source}, the cause is named`, async (t) => {
    const page = await openEditor(t);
    await page.context().route(file, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, ...spoil(await response.body()) });
    });
    assert.match(await verdictOn(page, 'def solve(n):\n    return []'), cause);
  });
}

test('in a sandboxed frame, a missing CORS header is named', async (t) => {
  const html = '<script src="nqueens.js"></script><n-queens mode="debug"></n-queens>';
  const page = await newPage(t);
  await page.goto(await serveHost(t, html, 'sandbox allow-scripts'));
  assert.match(await verdictOn(page, 'def solve(n):\n    return []'), /CORS/);
});
