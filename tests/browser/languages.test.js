// Java, C and C++ in the editor, and a class of programs in the table of grades.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TYPED_PROGRAMS } from '../programs/compilers.js';
import { PROGRAMS } from '../programs/index.js';
import { button, downloaded, eventually, says } from './browser.js';
import {
  editor,
  languageMenu,
  openEditor,
  paste,
  programOf,
  run,
  textOf,
  verdictOn,
} from './your-code.js';

const sourceOf = (name) => TYPED_PROGRAMS.find((each) => each.name === name).source;

async function agreeToDownload(page) {
  await button(page, 'Run').click();
  await says(page, 'MB download');
  await button(page, 'Download and run').click();
  await page.locator('.diagnosis').waitFor();
}

test('the examples of Java, C and C++ have their outcomes, and the compiler is downloaded once', async (t) => {
  const page = await openEditor(t);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const count = (pattern) => requests.filter((url) => pattern.test(url)).length;
  const show = async (language, example) => {
    await languageMenu(page).selectOption({ label: language });
    await page.getByRole('combobox', { name: 'Examples' }).selectOption(example);
  };

  await show('Java', 'first');
  assert.match(await run(page), /saved without being copied/);
  assert.equal(count(/nqueens-c\//), 0);
  await show('C', 'second');
  await button(page, 'Run').click();
  await says(page, 'MB download');
  assert.equal(count(/\.bin/), 0);
  await agreeToDownload(page);
  assert.match(await textOf(page, '.diagnosis'), /queens\[r\] is read before it is initialized/);
  assert.match(await textOf(page, '.cm-blamed'), /int gap/);

  await page.reload();
  for (const language of ['Java', 'C', 'C++']) {
    await show(language, 'right');
    assert.match(await run(page), /^Correct for every n/, language);
  }
  assert.equal(count(/llvm\.bin/), 1);
  await page.getByRole('button', { name: 'Next move' }).click();
  assert.match(await textOf(page, '.inspection'), /board \{?"?Q\.\.\./);
  await show('C++', 'second');
  assert.match(await run(page), /index -1 is out of bounds for falling/);
});

test('a site without the folders says what is missing, and keeps the program', async (t) => {
  const page = await openEditor(t);
  await page.route(/nqueens-(c|java)\//, (route) => route.fulfill({ status: 404 }));
  assert.match(await verdictOn(page, sourceOf('pointers.c')), /copy the folder nqueens-c to /);
  assert.match(await verdictOn(page, sourceOf('maps.java')), /copy the folder nqueens-java to /);
  assert.equal(await programOf(page), sourceOf('maps.java'));
  assert.match(await verdictOn(page, PROGRAMS['sets.js'].source), /^Correct/);
});

test('a device without enough memory for clang gets a message, and keeps the program', async (t) => {
  const page = await openEditor(t);
  const fails = `WebAssembly.instantiate=()=>Promise.reject(new RangeError('Out of memory'));`;
  await page.route(/nqueens-c\/worker\.js/, async (route) => {
    await route.fulfill({ body: fails + (await (await route.fetch()).text()) });
  });
  await page.route(/nqueens-c\/manifest/, async (route) => {
    const json = await (await route.fetch()).json();
    json['worker.js'].size += fails.length;
    await route.fulfill({ json });
  });
  await paste(page, sourceOf('pointers.c'));
  await button(page, 'Run').click();
  await button(page, 'Download and run').click();
  await says(page, 'This device ran out of memory');
  assert.equal(await programOf(page), sourceOf('pointers.c'));
});

test('a class of programs is graded, and a row opens a replay that stays private', async (t) => {
  const page = await openEditor(t);
  const files = {
    'ana.java': sourceOf('flags.java').replace('mark(col, row + col, gap, false);', ''),
    'ben.py': 'def solveNQueens(n):\n    while True:\n        pass\n',
    'cai.c': sourceOf('pointers.c').replace('free(board.cells);', '*(int *)-8 = 0;'),
    'dee.c': sourceOf('leetcode.c'),
    'eve.js': PROGRAMS['sets.js'].source,
    'fay.txt': '[1, 3, 0, 2]\n[2, 0, 3, 1]',
  };
  const asFile = ([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.locator('input[type=file]').first().setInputFiles(Object.entries(files).map(asFile));
  await button(page, 'Download and run').click();
  await button(page, 'Cancel').click();
  await button(page, 'Check them').click();
  const marks = () => page.locator('.rows tbody td:nth-child(2)').allInnerTexts();
  await eventually(marks, [...Array(3).fill('Incorrect'), ...Array(3).fill('Correct')]);

  const csv = `${(await downloaded(page, () => button(page, 'Download CSV').click())).bytes}`.split(
    '\r\n',
  );
  assert.match(csv[0], /file,verdict,n,reason,cause,line$/);
  assert.match(csv[1], /^"ana.java",incorrect,4,.*cols is changed.*,not-undone,31$/);
  assert.match(csv[2], /,endless,2$/);
  assert.match(csv[3], /segmentation fault.*,error,43$/);

  await button(page, 'ana.java').click();
  await says(page, 'cols is changed and never changed back');
  assert.match(await textOf(page, '.cm-blamed'), /cols\[col\] = isTaken/);
  await button(page, 'Back to the class’s files').click();
  await button(page, 'eve.js').click();
  await says(page, 'Correct for every n');
  await languageMenu(page).selectOption({ label: 'Java' });
  assert.doesNotMatch(await editor(page).innerText(), /isTaken/);
  const stored = await page.evaluate(() =>
    JSON.stringify([location.href, sessionStorage, history.state]),
  );
  assert.doesNotMatch(stored, /isTaken|solveNQueens/);
});
