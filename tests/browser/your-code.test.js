// A student's way through running a program.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { naiveSolutions } from '../api/oracle.js';
import { naiveTrace } from '../api/trace-oracle.js';
import { PROGRAMS } from '../programs/index.js';
import {
  answerBox,
  asSquares,
  button,
  command,
  enter,
  eventually,
  follow,
  hashOf,
  newPage,
  openHost,
  openSite,
  PHONE,
  readCanvas,
  says,
  siteUrl,
  sizeBox,
} from './browser.js';
import {
  editor,
  languageMenu,
  openEditor,
  paste,
  programOf,
  queensOf,
  run,
  textOf,
  verdictOn,
} from './your-code.js';

const SETS = PROGRAMS['sets.js'].source;
const LEAKING = SETS.replace('rising.delete(row + col);', '');
const examples = (page) => page.getByRole('combobox', { name: 'Examples' });
const markedLine = (page) => textOf(page, '.cm-current');

test('a newcomer runs the example, and lands on its fault and on what comes of it', async (t) => {
  const page = await openEditor(t);
  await button(page, 'Or try an example with a bug.').click();
  assert.equal(
    await run(page),
    'For n = 4 it finds 0 of 2 solutions. rising is changed and never changed back. ' +
      'Line 17 adds 3 to rising for the queen on row 1, column 2. ' +
      'This change is not undone, so line 13 later rejects a safe square. Show that step ' +
      'Input n = 4 Expected output [[".Q..","...Q","Q...","..Q."], ["..Q.","Q...","...Q",".Q.."]] Your output []',
  );
  assert.equal(await textOf(page, '.cm-blamed'), 'rising.add(up)');
  await says(page, 'This call ends with rising changed');

  await button(page, 'Show that step').click();
  await says(page, 'Your code rejects row 1, column 3');
  assert.match(await markedLine(page), /^if col in cols/);
  assert.deepEqual(await queensOf(page), [[0, 1]]);
  assert.equal(await textOf(page, '.blamed'), 'rising {0, 1, 3, 4}');
  assert.equal(await textOf(page, '.blamed mark'), '3');
  assert.equal(
    await textOf(page, '.stack ol'),
    'solveNQueens(n=4) place(row=0) col = 1 place(row=1) col = 3',
  );

  await button(page, 'Go to the bug').click();
  await says(page, 'This call ends with rising changed');
});

test('each example is what its name says', async (t) => {
  const page = await openEditor(t);
  const right = /^Correct for/;
  for (const [language, verdicts] of Object.entries({
    Python: [
      /finds 0 of 2/,
      right,
      /never changed back/,
      /all the same list/,
      /safe square is skipped/,
    ],
    JavaScript: [
      /finds 0 of 2/,
      right,
      /never changed back/,
      /placed on an attacked square/,
      /safe square is skipped/,
    ],
    Log: [right, /placed on an attacked square/],
  })) {
    await languageMenu(page).selectOption({ label: language });
    for (const [at, verdict] of verdicts.entries()) {
      await examples(page).selectOption({ index: at + 1 });
      assert.match(await run(page), verdict, `${language} ${at}`);
    }
  }
});

test('moves go forward and back as the naive search makes them, and lines lie between', async (t) => {
  const page = await openEditor(t);
  await enter(sizeBox(page), '4');
  assert.match(
    await verdictOn(page, SETS),
    /^Correct for every n from 1 to 9\. For n = 4 it finds all 2 solutions\. It was judged as LeetCode 51\. It makes 16 placements\. The built-in algorithms make 16 /,
  );
  const moves = naiveTrace(4, 'flags').snapshots.filter(({ event }) => /place|remove/.test(event));
  assert.equal(moves.length, 32);
  for (const { queens, event } of moves) {
    await button(page, 'Next move').click();
    assert.deepEqual(await queensOf(page), queens);
    await eventually(
      () => markedLine(page),
      `board[row][col] = '${event === 'place' ? 'Q' : '.'}';`,
    );
  }
  for (const { queens } of moves.slice(-4, -1).reverse()) {
    await button(page, 'Previous move').click();
    assert.deepEqual((await readCanvas(page, 4)).queens, queens);
  }
  await button(page, 'Line by line').click();
  await button(page, 'Next line').click();
  await eventually(() => markedLine(page), 'cols.delete(col);');
  await says(page, 'After line 22, cols is');
  await button(page, 'Tree').click();
  assert.equal(await page.locator('.tree text', { hasText: /^\d$/ }).count(), 16);
});

test('the output keeps in step, and the board can be read from another variable', async (t) => {
  const page = await openEditor(t);
  await enter(sizeBox(page), '4');
  await verdictOn(page, PROGRAMS['from-one.py'].source);
  assert.equal(await textOf(page, '.printed pre'), '');
  await button(page, 'Last step').click();
  await eventually(() => textOf(page, '.printed pre'), '[2, 4, 1, 3] [3, 1, 4, 2]');

  await verdictOn(page, PROGRAMS['mirror.py'].source);
  await button(page, 'Next move').click();
  assert.deepEqual(await queensOf(page), [[0, 0]]);
  await page.getByRole('combobox', { name: 'Variable that holds the board' }).selectOption('cols');
  await button(page, 'Next move').click();
  assert.deepEqual(await queensOf(page), asSquares(naiveSolutions(4)[0]));
});

test('a link and a reload bring the program, and neither runs it', async (t) => {
  const page = await openEditor(t);
  await verdictOn(page, LEAKING);
  await eventually(
    async () => new URLSearchParams((await hashOf(page)).slice(1)).get('program'),
    LEAKING,
  );
  const other = await openSite(t, await hashOf(page));
  await page.reload();
  for (const each of [page, other]) {
    await says(each, 'var solveNQueens');
    await says(each, 'Press Run to watch your code on the board.');
    assert.equal(await programOf(each), LEAKING);
    assert.equal(each.frames().length, 1);
  }
});

test('once a fault on a small board is mended, the board has its size again', async (t) => {
  const page = await openEditor(t);
  assert.match(await verdictOn(page, LEAKING), /^For n = 4/);
  assert.match(await verdictOn(page, SETS), /For n = 8 it finds all 92/);
});

test('no text is lost to an example, another language, another mode or Back', async (t) => {
  const page = await openEditor(t);
  await editor(page).pressSequentially('x = 1');
  await paste(page, SETS);
  assert.equal(await languageMenu(page).inputValue(), 'javascript');
  await examples(page).selectOption('skeleton');
  await examples(page).selectOption('right');
  await page.reload();
  await examples(page).selectOption('first');
  await button(page, 'Undo').click();
  await button(page, 'Play mode').click();
  await page.goBack();
  await says(page, 'const backtrack');
  assert.equal(await programOf(page), SETS);
  await languageMenu(page).selectOption('python');
  await eventually(() => editor(page).innerText(), 'x = 1');
});

test('an edit after a run puts the verdict in doubt, and takes the marks off the lines', async (t) => {
  const page = await openEditor(t);
  await verdictOn(page, LEAKING);
  await editor(page).press('ControlOrMeta+Home');
  await editor(page).press('Enter');
  await says(page, 'has changed. Run it again.');
  assert.equal(await page.locator('.cm-blamed, .cm-current').count(), 0);
});

test('a program reads the same as people really save it', async (t) => {
  const page = await openEditor(t);
  const { source } = PROGRAMS['pairs.py'];
  for (const text of [
    `\`\`\`python\n${source}\`\`\``,
    source.replaceAll('    ', '\u00a0 \u00a0 '),
    source.replace(/^/gm, '\t'),
    source.replace(/"(.?)"/g, '“$1”'),
    source.replace('class Solution:\n', ''),
  ])
    assert.match(await verdictOn(page, text), /^Correct for every n/, text);

  await examples(page).selectOption('skeleton');
  const bytes = [...Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`, 'utf16le')];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], 'queens.py'));
    return transfer;
  }, bytes);
  await editor(page).dispatchEvent('drop', { dataTransfer });
  await says(page, 'def dfs');
  assert.match(await run(page), /^Correct for every n/);
});

test('what cannot be run is refused with its cause, and stays in the editor', async (t) => {
  const page = await openEditor(t);
  assert.match(await run(page), /nothing to run yet/);
  for (const [text, cause] of [
    ['def solve(n):\n    if n = 4:\n        pass', /^Line 2 has a syntax error\. SyntaxError/],
    ['import numpy\ndef solve(n):\n    return numpy.zeros(n)', /numpy/],
    ['function solve(n) {\n  return [;\n}', /^Line 2 has a syntax error\. SyntaxError/],
    [`function solve(n) {}\n${'//\n'.repeat(40_000)}`, /limit of 100,000 characters/],
    ['place 0 0 of 4\nplace 1 7 of 4', /Line 2 of the log has a square outside the 4×4 board/],
  ]) {
    assert.match(await verdictOn(page, text), cause);
    assert.ok((await editor(page).innerText()).includes(text.slice(-2)));
  }
  await paste(page, 'x'.repeat(1_000_001));
  await says(page, 'limit of 1,000,000 characters');
});

test('Check sends a program here, and one in Go gets its print lines', async (t) => {
  const page = await openSite(t, '#mode=check');
  await answerBox(page).fill(SETS);
  await says(page, 'This is a program, not its output.');
  assert.equal(await page.getByText('A correct answer').count(), 0);
  await button(page, 'Open it in the editor').click();
  assert.match(await run(page), /^Correct for every n/);

  const go = 'func solveNQueens(n int) [][]string {\n  return nil\n}';
  assert.match(await verdictOn(page, go), /This language does not run here/);
  await button(page, 'Go').click();
  await says(page, 'fmt.Println("place", row, col, "of", n)');
});

test('the keyboard alone types, runs and steps, and is never trapped', async (t) => {
  const page = await openEditor(t, { viewport: { width: 1024, height: 640 } });
  const isInEditor = () => editor(page).evaluate((box) => box.matches(':focus'));
  await button(page, 'Run').focus();
  await page.keyboard.press('Tab');
  assert.ok(await isInEditor());
  await page.keyboard.press('Tab');
  assert.ok(!(await isInEditor()));
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('x');
  await page.keyboard.press('Tab');
  assert.equal(await programOf(page), '    x');

  await paste(page, LEAKING);
  await page.keyboard.press('ControlOrMeta+Enter');
  await eventually(
    async () =>
      /never changed back.*Step \d+/s.test(await page.getByRole('status').first().textContent()),
    true,
  );
  await eventually(isInEditor, true);
  for (const key of ['Escape', 'Tab', 'Home', 'ArrowRight']) await page.keyboard.press(key);
  assert.deepEqual(await queensOf(page), [[0, 0]]);
  assert.equal(await programOf(page), LEAKING);
});

for (const [name, options] of Object.entries({
  light: {},
  dark: { colorScheme: 'dark' },
  'a phone': PHONE,
})) {
  test(`every card fits the screen, and axe finds no violation: ${name}`, async (t) => {
    const page = await openEditor(t, options);
    await page.evaluate(axe.source);
    await verdictOn(page, LEAKING.replace('return result', 'console.log(n);\nreturn result'));
    const tabs = await page.locator('.deck > .tabs button').all();
    assert.ok(tabs.length > 1);
    for (const tab of tabs) {
      await tab.click();
      const found = await page.evaluate(async () => {
        const { violations } = await window.axe.run({ iframes: false });
        const { scrollWidth, scrollHeight } = document.documentElement;
        const overflow = [scrollWidth - innerWidth, scrollHeight - innerHeight];
        return [overflow, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
      });
      // A phone scrolls down.
      assert.deepEqual(found, [[0, options.isMobile ? found[0][1] : 0]], await tab.innerText());
    }
  });
}

test('only this mode fetches the editor, and only a run of Python fetches Python', async (t) => {
  const page = await newPage(t);
  const fetched = new Set();
  page.on('request', (request) =>
    fetched.add(request.url().match(/nqueens-(?!module|parts)\w+/)?.[0]),
  );
  const addOns = () => [...fetched].filter(Boolean);
  for (const mode of ['solutions', 'search', 'check', 'play']) await follow(page, `#mode=${mode}`);
  assert.deepEqual(addOns(), []);
  await button(page, 'Check my code mode').click();
  await verdictOn(page, SETS);
  assert.deepEqual(addOns(), ['nqueens-debug', 'nqueens-sandbox']);
});

test('the editor keeps its own styles after a render and a dialog', async (t) => {
  const page = await openEditor(t);
  await command(page, 'Share');
  await page.getByRole('dialog').press('Escape');
  await editor(page).pressSequentially('x');
  assert.match(await editor(page).evaluate((box) => getComputedStyle(box).whiteSpace), /pre|break/);
});

test('a missing add-on is named, and is found once it is there', async (t) => {
  const page = await newPage(t);
  await page.route(/nqueens-(debug|python)/, (route) =>
    route.fulfill({ status: 404, body: 'Not here' }),
  );
  await follow(page, '#mode=debug');
  await says(page, `copy nqueens-debug.js to ${siteUrl('dist/nqueens-debug.js')}`);
  await page.route(/nqueens-debug/, (route) => route.continue());
  await button(page, 'Try again').click();
  assert.match(
    await verdictOn(page, PROGRAMS['pairs.py'].source),
    /copy the folder nqueens-python/,
  );
  await page.unrouteAll();
  assert.match(await run(page), /^Correct for every n/);
});

test('run() gives the diagnosis and rests on its step, or says why it cannot', async (t) => {
  const page = await openHost(t, '<n-queens n="5" mode="debug"></n-queens>');
  const outcomes = await page.locator('n-queens').evaluate(
    async (board, programs) => {
      const attempt = () => board.run().catch(({ name, message }) => `${name}: ${message}`);
      const all = [await attempt()];
      for (const program of programs) {
        board.program = program;
        all.push(await attempt(), [board.n, board.step]);
      }
      const abandoned = attempt();
      board.mode = 'play';
      return [...all, await abandoned, await attempt()];
    },
    [SETS, LEAKING],
  );
  const { step } = outcomes[3].fault;
  assert.deepEqual(outcomes, [
    'Error: There is nothing to run yet. Paste a program, or choose an example.',
    { outcome: 'correct', correct: true, fault: null },
    [5, 0],
    {
      outcome: 'incorrect',
      correct: false,
      fault: { kind: 'not-undone', step, line: 18, variable: 'rising' },
    },
    [5, step],
    'AbortError: The run was canceled before it produced a result.',
    'Error: run() needs an element that is in a document and has mode="debug".',
  ]);
});
