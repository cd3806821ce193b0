import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import {
  asSquares,
  button,
  columns,
  eventually,
  openHost,
  readCanvas,
  shows,
  siteUrl,
  sizeBox,
  WITH_MOTION,
} from './browser.js';

const EIGHT = naiveSolutions(8);
const onBoard = (page, act) => page.locator('n-queens').evaluate(act);

test('one script tag gives a compact board and the functions', async (t) => {
  const page = await openHost(t, '<n-queens n="8" solution="47"></n-queens>');
  assert.deepEqual((await readCanvas(page, 8)).queens, asSquares(EIGHT[46]));
  assert.equal((await sizeBox(page).count()) + (await button(page, 'Copy').count()), 0);
  assert.deepEqual(await page.evaluate(() => NQueens.solveNQueens(1)), [['Q']]);
  await page.addScriptTag({ url: siteUrl('dist/nqueens.js') });
  await button(page, 'Next solution').click();
  await shows(page, EIGHT[47]);
});

test('properties, attributes and methods agree at once', async (t) => {
  const page = await openHost(t, '<n-queens></n-queens>');
  const seen = await onBoard(page, (board) => {
    const look = () => [board.queens, board.solution, board.getAttribute('solution')];
    return [
      () => board.next(),
      () => board.setAttribute('solution', '-1'),
      () => board.previous(),
      () => Object.assign(board, { n: 6 }),
      () => Object.assign(board, { solution: 3, n: 8, pinned: [[0, 0]] }),
    ].map((act) => {
      act();
      return look();
    });
  });
  const at = (solution, number) => [asSquares(solution), number, `${number}`];
  const six = naiveSolutions(6);
  assert.deepEqual(seen, [
    at(EIGHT[1], 2),
    at(EIGHT[91], 92),
    at(EIGHT[90], 91),
    at(six[0], 1),
    at(EIGHT[2], 3),
  ]);
});

test('`change` bubbles once for each new board', async (t) => {
  const page = await openHost(t, '<n-queens panels="all"></n-queens>');
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('change', ({ target }) => window.heard.push(target.solution));
  });
  await page.locator('canvas').press('ArrowLeft');
  await button(page, 'Next solution').click();
  await page.getByRole('slider').fill('47');
  await page.getByRole('combobox').selectOption('2');
  await onBoard(page, (board) => board.setAttribute('theme', 'dark'));
  assert.deepEqual(await page.evaluate(() => window.heard), [2, 47]);
});

test('an element works before it is attached, and after it is moved', async (t) => {
  const page = await openHost(t, '');
  const queens = await page.evaluate(() => {
    window.board = Object.assign(document.createElement('n-queens'), { solution: 47 });
    return window.board.queens;
  });
  assert.deepEqual(queens, asSquares(EIGHT[46]));
  for (const solution of EIGHT.slice(47, 49)) {
    await page.evaluate(() => {
      window.board.remove();
      window.board.next();
      document.body.append(window.board);
    });
    assert.deepEqual((await readCanvas(page, 8)).queens, asSquares(solution));
  }
});

test('properties set before the element is defined take effect', async (t) => {
  const page = await openHost(t, '');
  await page.evaluate(() => {
    const undefinedYet = new DOMParser().parseFromString('<n-queens>', 'text/html').body.firstChild;
    document.body.append(Object.assign(undefinedYet, { n: 6, solution: 2 }));
  });
  await shows(page, naiveSolutions(6)[1]);
});

test('autoplay loops until the user takes over, and rests while removed', async (t) => {
  const page = await openHost(t, '<n-queens n="6" solution="3"></n-queens>', WITH_MOTION);
  const six = naiveSolutions(6);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await onBoard(page, (board) => board.setAttribute('autoplay', ''));
  await page.clock.runFor(2500);
  assert.deepEqual(await columns(page), six[0]);
  const board = await page.$('n-queens');
  await board.evaluate((board) => board.remove());
  await page.clock.runFor(2000);
  await board.evaluate((board) => document.body.append(board));
  await page.clock.runFor(1500);
  await button(page, 'Pause').click();
  await page.clock.runFor(2000);
  assert.deepEqual(await columns(page), six[1]);
  assert.equal(await onBoard(page, (board) => board.autoplay), false);
});

test("handled keys stop at the element, and the host's keys are left alone", async (t) => {
  const page = await openHost(t, '<n-queens></n-queens>');
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('keydown', ({ key }) => window.heard.push(key));
  });
  await page.keyboard.press('ArrowRight');
  await page.locator('canvas').press('End');
  await page.keyboard.press('Escape');
  await page.getByRole('textbox').press('s');
  assert.deepEqual(await page.evaluate(() => window.heard), ['ArrowRight', 'Escape']);
  assert.deepEqual(await columns(page), EIGHT[91]);
});

test('reading a property changes nothing', async (t) => {
  const page = await openHost(t, '<n-queens></n-queens>');
  for (const reads of [false, true]) {
    await onBoard(page, (board) => Object.assign(board, { n: 8, solution: 1 }).updateComplete);
    const number = await page.locator('n-queens').evaluate((board, reads) => {
      board.solution = 5;
      if (reads) JSON.stringify([board.solution, board.queens]);
      board.n = 10;
      return board.solution;
    }, reads);
    assert.equal(number, 5);
  }
});

test('a dismissed notice stays away', async (t) => {
  const page = await openHost(t, '<n-queens theme="blue" panels="all"></n-queens>');
  await button(page, 'Dismiss').click();
  await button(page, 'Backtracking mode').click();
  await button(page, 'Next step').waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('a mode is laid out alike in any case of letters', async (t) => {
  const page = await openHost(
    t,
    '<n-queens mode="Check"></n-queens><n-queens mode="check"></n-queens>',
  );
  const widths = await page
    .locator('n-queens')
    .evaluateAll((boards) => boards.map((board) => board.offsetWidth));
  assert.ok(widths[0] === widths[1] && widths[0] > 1000, `${widths}`);
});

test('Tab goes past a looping board without stopping it, and a click in its box stops it', async (t) => {
  const page = await openHost(
    t,
    '<n-queens mode="search" range="20-22" autoplay></n-queens><input>',
    WITH_MOTION,
  );
  const box = page.getByRole('textbox', { name: 'Step number' });
  await box.waitFor();
  while (!(await page.evaluate(() => document.activeElement.localName === 'input')))
    await page.keyboard.press('Tab');
  assert.equal(await onBoard(page, (board) => board.autoplay), true);
  await box.click();
  assert.equal(await onBoard(page, (board) => board.autoplay), false);
});

test('a strict policy needs only wasm-unsafe-eval, and without it the element says why', async (t) => {
  const body = '<n-queens n="13" solution="-1" panels="all"></n-queens>';
  const strict = await openHost(t, body, { csp: "default-src 'self' 'wasm-unsafe-eval'" });
  await strict.getByText('of 73,712', { exact: true }).waitFor();
  assert.equal((await readCanvas(strict, 13)).queens.length, 13);
  const stricter = await openHost(t, body, { csp: "default-src 'self'" });
  assert.match(await stricter.getByRole('alert').textContent(), /wasm-unsafe-eval/);
});

test('the board is painted again after the GPU has lost it', async (t) => {
  const page = await openHost(t, '<n-queens solution="47"></n-queens>');
  await readCanvas(page, 8);
  await page.locator('canvas').evaluate((canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  assert.deepEqual((await readCanvas(page, 8)).queens, asSquares(EIGHT[46]));
});

test('idle workers end, and new ones start when there is work', async (t) => {
  const page = await openHost(t, '');
  await page.clock.install();
  for (const _ of ['first', 'again']) {
    assert.equal(await page.evaluate(() => NQueens.count(12, { workers: 1 })), 14_200);
    assert.equal(page.workers().length, 1);
    await page.clock.runFor(31_000);
    await eventually(() => page.workers().length, 0);
  }
});
