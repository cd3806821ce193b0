import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSolution, naiveSolutions, ONE_COLOUR } from '../api/oracle.js';
import {
  asSquares,
  assertWorkStops,
  button,
  columns,
  enter,
  eventually,
  hashOf,
  openHost,
  openSite,
  PHONE,
  readCanvas,
  squaresOf,
} from './browser.js';

const EIGHT = naiveSolutions(8);
const queens = (page) => page.locator('n-queens').evaluate((board) => board.queens);
const stands = (page, squares) => eventually(() => queens(page), squares);
const says = (page, pattern) => page.locator('.sentence', { hasText: pattern }).waitFor();
const status = (page, words) => eventually(() => page.locator('.status').textContent(), words);
const squaresIn = (text) =>
  [...text.matchAll(/(\d+),(?: column )?(\d+)/g)].map(([, row, col]) => [+row, +col]);

test('a mouse places, drags and lifts, and each move says how many solutions remain', async (t) => {
  const page = await openSite(t, '#mode=play');
  const at = await squaresOf(page, 8);
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  };
  const remaining = (pinned) => `${naiveSolutions({ n: 8, pinned }).length} solutions remain`;
  await status(page, '92 solutions remain');
  await page.mouse.click(...at(0, 0));
  await status(page, remaining([[0, 0]]));
  await drag(at(0, 0), at(2, 3));
  await status(page, remaining([[2, 3]]));
  assert.deepEqual((await readCanvas(page, 8)).queens, [[2, 3]]);

  await page.mouse.click(...at(5, 6));
  await says(page, 'The queens on row 2, column 3 and on row 5, column 6 attack each other');
  await status(page, 'No solution remains');
  await eventually(() => hashOf(page), '#n=8&mode=play&placed=2,3+5,6');
  await page.mouse.click(...at(2, 3));
  await drag(at(5, 6), [1000, 700]);
  await stands(page, []);

  for (const [name, expected] of [
    ['Undo', [[5, 6]]],
    [
      'Undo',
      [
        [2, 3],
        [5, 6],
      ],
    ],
    ['Redo', [[5, 6]]],
  ]) {
    await button(page, name).click();
    await stands(page, expected);
  }
  await eventually(() => hashOf(page), '#n=8&mode=play&placed=5,6');
  await page.reload();
  await stands(page, [[5, 6]]);
});

test('a finger taps and drags', async (t) => {
  const page = await openSite(t, '#mode=play', PHONE);
  const at = await squaresOf(page, 8);
  await page.touchscreen.tap(...at(6, 1));
  await stands(page, [[6, 1]]);
  const devTools = await page.context().newCDPSession(page);
  for (const [type, ...points] of [
    ['touchStart', at(6, 1)],
    ['touchMove', at(4, 1)],
    ['touchMove', at(1, 2)],
    ['touchEnd'],
  ]) {
    await devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  }
  await stands(page, [[1, 2]]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('the keyboard alone solves a board, which gets its number', async (t) => {
  const page = await openSite(t, '#n=4&mode=play');
  const [right, left, down] = ['ArrowRight', 'ArrowLeft', 'ArrowDown'];
  const keys = [
    right,
    right,
    right,
    ' ',
    down,
    left,
    left,
    ' ',
    down,
    right,
    right,
    right,
    'Enter',
    down,
    left,
    left,
    ' ',
  ];
  for (const key of keys) await page.keyboard.press(key);
  await status(page, 'Solved: solution 2 of 2');
  await page.keyboard.press('Control+z');
  await status(page, '1 solution remains');
  await page.keyboard.press('y');
  await stands(page, asSquares([2, 0, 3, 1]));
});

test('hints come in three steps, and following them solves the board', async (t) => {
  const page = await openSite(t, '#n=6&mode=play');
  const at = await squaresOf(page, 6);
  for (let placed = 0; placed < 6; placed++) {
    for (const step of [
      placed > 0 ? 'can be finished' : 'can be solved',
      'Look at row',
      'Put a queen on',
    ]) {
      await button(page, 'Hint').click();
      await says(page, step);
    }
    await page.mouse.click(...at(...squaresIn(await page.locator('.sentence').textContent())[0]));
  }
  assert.ok(isSolution(await columns(page)));
  await page.locator('.status', { hasText: /^Solved: solution \d of 4$/ }).waitFor();
});

test('a dead end names a smallest set to lift, and Finish keeps the rest', async (t) => {
  const placed = asSquares([0, 2, 4, 1]);
  const kept = (solution) => placed.filter(([row, col]) => solution[row] === col).length;
  const fewest = placed.length - Math.max(...EIGHT.map(kept));
  const page = await openSite(t, `#mode=play&placed=${placed.join('+')}`);
  await says(page, 'cannot be finished');
  await button(page, 'Hint').click();
  await says(page, 'Remove the');
  assert.equal(squaresIn(await page.locator('.sentence').textContent()).length, fewest);
  await button(page, 'Finish it for me').click();
  await eventually(async () => (await queens(page)).length, 8);
  const solution = await columns(page);
  assert.equal(kept(solution), placed.length - fewest);
  await status(page, `Solved: solution ${EIGHT.map(String).indexOf(`${solution}`) + 1} of 92`);
});

test('a challenge has one solution, comes again from its number, and keeps its pins', async (t) => {
  const page = await openSite(t, '#mode=play');
  const puzzle = () =>
    page.locator('n-queens').evaluate(({ pinned, blocked }) => [pinned, blocked]);
  const seen = new Set();
  await enter(page.getByRole('textbox', { name: 'Challenge number' }), '7');
  for (const choice of ['Blocked squares', 'Hard', 'Pinned queens', 'Medium', 'Easy']) {
    await eventually(
      async () => seen.has(`${await puzzle()}`) || `${await puzzle()}` === ',',
      false,
    );
    const [pinned, blocked] = await puzzle();
    seen.add(`${[pinned, blocked]}`);
    assert.equal(
      naiveSolutions({ n: 8, pinned: squaresIn(pinned), blocked: squaresIn(blocked) }).length,
      1,
    );
    await button(page, choice).click();
  }
  await eventually(async () => `${await puzzle()}`, [...seen][0]);

  const before = await queens(page);
  await page.mouse.click(...(await squaresOf(page, 8))(...before[0]));
  await says(page, 'That queen is pinned');
  assert.deepEqual(await queens(page), before);
  await button(page, 'Finish it for me').click();
  await status(page, 'Solved: the only solution');
});

test('a teacher sets a puzzle up by hand, and its link cannot undo that', async (t) => {
  const page = await openSite(t, '#mode=play');
  const at = await squaresOf(page, 8);
  await button(page, 'Create your own').click();
  await page.mouse.click(...at(4, 1));
  await button(page, 'Block squares').click();
  await page.mouse.click(...at(0, 0));
  await eventually(() => hashOf(page), '#n=8&mode=play&pinned=4,1&blocked=0,0');
  const student = await openSite(t, await hashOf(page));
  await student.keyboard.press('z');
  await student.mouse.click(...(await squaresOf(student, 8))(0, 0));
  await says(student, 'You cannot place a queen on a blocked square');
  await stands(student, [[4, 1]]);
});

test('a large board says whether it can be finished, and is finished', async (t) => {
  const page = await openHost(t, '<n-queens n="32" mode="play" placed="31,0 15,15"></n-queens>');
  await status(page, 'It can be finished');
  await button(page, 'Finish it for me').click();
  await status(page, 'Solved');
  const solution = await columns(page);
  assert.ok(isSolution(solution) && solution[31] === 0 && solution[15] === 15);
});

test('a slow question can be cancelled, and never answers for an earlier position', async (t) => {
  const page = await openHost(
    t,
    `<n-queens n="32" mode="play" blocked="${ONE_COLOUR.join(' ')}"></n-queens>`,
  );
  await button(page, 'Cancel').click();
  await status(page, 'Not computed');
  await assertWorkStops(page);

  await page.locator('n-queens').evaluate(async (board) => {
    await Object.assign(board, { n: 16, blocked: '' }).updateComplete;
    board.placed = '0,0 1,1';
  });
  await assertWorkStops(page);
  await status(page, 'No solution remains');
});

test('queens that cannot stand where a link puts them are left out, with a message', async (t) => {
  const page = await openSite(
    t,
    '#n=4&mode=play&pinned=0,1&blocked=1,1&placed=0,1+1,1+1,3+2,0+3,2+3,3&autoplay',
  );
  assert.match(await page.getByRole('alert').textContent(), /3 of the player’s queens are ignored/);
  await status(page, 'Solved: the only solution');
});

test('another size clears a challenge, and Undo brings it back with its number', async (t) => {
  const page = await openSite(t, '#mode=play');
  const seedBox = page.getByRole('textbox', { name: 'Challenge number' });
  await enter(seedBox, '4693');
  await status(page, '1 solution remains');
  const pins = await queens(page);
  await button(page, 'Larger board').click();
  await status(page, '352 solutions remain');
  assert.equal(await seedBox.inputValue(), '');
  await button(page, 'Undo').click();
  await stands(page, pins);
  assert.equal(await seedBox.inputValue(), '4,693');
});

test('a puzzle that nobody could finish says why', async (t) => {
  await says(
    await openSite(t, '#mode=play&n=2'),
    'A queen on any square attacks the other three squares',
  );
  const page = await openSite(t, '#mode=play&n=4&blocked=1,0+1,1+1,2+1,3&placed=0,1');
  await button(page, 'Hint').click();
  await says(page, 'Every square of row 1 is blocked');
});

test('Escape or a right click puts a dragged queen back, and a pin says why she stays', async (t) => {
  const page = await openSite(t, '#mode=play&pinned=0,0&placed=2,3');
  const at = await squaresOf(page, 8);
  const drag = async (from, meanwhile) => {
    await page.mouse.move(...at(...from));
    await page.mouse.down();
    await page.mouse.move(...at(5, 4), { steps: 3 });
    await meanwhile?.();
    await page.mouse.move(...at(5, 6), { steps: 2 });
    await page.mouse.up();
    assert.deepEqual(await queens(page), [
      [0, 0],
      [2, 3],
    ]);
  };
  await drag([2, 3], () => page.keyboard.press('Escape'));
  await drag([2, 3], () =>
    page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' })),
  );
  await drag([0, 0]);
  await says(page, 'That queen is pinned');
});

test('after a button, the arrows and Space place a queen', async (t) => {
  const page = await openSite(t, '#mode=play&placed=5,5');
  await button(page, 'Hint').click();
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await stands(page, [
    [1, 0],
    [5, 5],
  ]);
});

test('neither Home nor a tap on the chosen level loses the challenge', async (t) => {
  const page = await openSite(t, '#mode=play&pinned=4,1');
  await button(page, 'Easy').click();
  await button(page, 'Pinned queens').click();
  assert.equal(await page.getByRole('textbox', { name: 'Challenge number' }).inputValue(), '');
  await button(page, 'New challenge').click();
  await status(page, '1 solution remains');
  const pins = await queens(page);
  await button(page, 'Finish it for me').click();
  await status(page, 'Solved: the only solution');
  await page.keyboard.press('Home');
  await stands(page, pins);
});

test('a hint to lift several queens goes on after the first is lifted', async (t) => {
  const page = await openSite(t, '#mode=play&placed=0,0+1,1+2,2');
  await button(page, 'Hint').click();
  await says(page, 'Remove the queens');
  const [first] = squaresIn(await page.locator('.sentence').textContent());
  await page.mouse.click(...(await squaresOf(page, 8))(...first));
  await says(page, 'Remove the queen on');
});
