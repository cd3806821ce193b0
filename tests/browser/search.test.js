import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trace } from 'nqueens-wasm';
import { ALGORITHMS, LOOKING_AHEAD, naiveTrace } from '../api/trace-oracle.js';
import {
  assertWorkStops,
  button,
  enter,
  eventually,
  follow,
  hashOf,
  openHost,
  openSite,
  PHONE,
  readCanvas,
  squaresOf,
  WITH_MOTION,
} from './browser.js';

const EIGHT = naiveTrace(8, 'flags').snapshots;
const onBoard = (page, act, value) => page.locator('n-queens').evaluate(act, value);
const stepOf = (page) => onBoard(page, (board) => board.step);
const stepBox = (page) => page.getByRole('textbox', { name: 'Step number' });
const algorithmBox = (page) => page.getByRole('combobox', { name: 'Algorithm' });
const speedBox = (page) => page.getByRole('combobox', { name: 'Speed' });

/** What each algorithm's filled cells read, for these variables. */
function filledCells(algorithm, { variables, queens }) {
  const indices = (flags) => flags.flatMap((isSet, index) => (isSet ? index : []));
  const ones = (mask) => [...mask.toString(2).replaceAll('0', '')];
  if (algorithm === 'scan' || LOOKING_AHEAD.includes(algorithm))
    return queens.map(([, col]) => col);
  return Object.values(variables).flatMap(algorithm === 'bitmask' ? ones : indices);
}

async function freezeClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

for (const [index, algorithm] of ALGORITHMS.entries()) {
  test(`${algorithm}: board, sentence, code line, variables and tree agree after stepping back`, async (t) => {
    const { snapshots } = naiveTrace(6, algorithm);
    const from = snapshots.findIndex(({ event }) => event === 'solution') + 5;
    const code = ['python', 'java', 'cpp', 'javascript'][index % 4];
    const page = await openSite(
      t,
      `#n=6&mode=search&algorithm=${algorithm}&step=${from}&code=${code}`,
    );
    for (let step = from - 1; step > from - 10; step--) {
      await button(page, 'Previous step').click();
      const { event, square, attacker, queens } = snapshots[step];
      assert.deepEqual(await onBoard(page, (board) => board.queens), queens);
      const painted = (await readCanvas(page, 6)).queens;
      // The marks of a mask or an attack are dark too, but only in a row without a queen.
      assert.deepEqual(
        painted.filter(([row]) => queens.some(([r]) => r === row)),
        queens,
      );

      const sentence = await page.locator('.sentence').textContent();
      const named = [...sentence.matchAll(/row (\d), column (\d)/gi)].map(([, row, col]) => [
        +row,
        +col,
      ]);
      assert.deepEqual(named, [square, attacker].filter(Boolean));
      assert.match(
        sentence,
        {
          reject: /is attacked/,
          place: /queen goes/,
          remove: /is removed/,
          solution: /Solution \d+ found/,
        }[event],
      );

      assert.match(
        await page.locator('.line[aria-current=true]').textContent(),
        new RegExp(` ${event}\n$`),
      );
      const filled = filledCells(algorithm, trace(6, algorithm).at(step));
      assert.deepEqual(await page.locator('.cell.set').allTextContents(), filled.map(String));
      assert.equal(await page.locator('.cell.failed').count(), Number(event === 'reject'));
      const latest = await page.locator('.node.onPath title').last().textContent();
      assert.ok(queens.some(([row, col]) => latest.includes(`row ${row}, column ${col}`)));
    }
  });
}

test('the jumps, the slider, the box and the keys move the one cursor', async (t) => {
  const page = await openSite(t, '#mode=search&step=4');
  const after = (step, isIt) => EIGHT.findIndex((snapshot, at) => at > step && isIt(snapshot));
  const backtrack = after(4, ({ event }) => event === 'remove');
  const depth = EIGHT[backtrack].queens.length;
  for (const [act, step] of [
    [() => button(page, 'Next backtrack').click(), backtrack],
    [
      () => button(page, 'Skip subtree').click(),
      after(backtrack, ({ queens }) => queens.length < depth),
    ],
    [() => button(page, 'Next solution').click(), 982],
    [() => page.getByRole('slider').fill('9000'), 9000],
    [() => enter(stepBox(page), '12,345'), 12_345],
    [() => page.keyboard.press('PageUp'), 12_344],
    [() => page.locator('canvas').press('End'), 17_868],
    [() => page.keyboard.press('ArrowRight'), 17_868],
    [() => page.keyboard.press('Home'), 0],
    [() => onBoard(page, (board) => board.next()), 1],
  ]) {
    await act();
    assert.deepEqual(await onBoard(page, (board) => [board.step, board.queens]), [
      step,
      EIGHT[step].queens,
    ]);
  }
});

test('the slider marks the solutions only where they are few', async (t) => {
  const page = await openSite(t, '#n=6&mode=search');
  await eventually(() => page.locator('.scrubber i').count(), 4);
  await follow(page, '#n=8&mode=search');
  await page.getByText('of 17,868').first().waitFor();
  assert.equal(await page.locator('.scrubber i').count(), 0);
});

test('a flag lights its diagonal, and a square its flags', async (t) => {
  const page = await openSite(t, '#n=5&mode=search');
  await page.locator('.array', { hasText: 'rising' }).getByText('2').hover();
  const { shaded, centres } = await readCanvas(page, 5);
  assert.deepEqual(shaded, [
    [0, 2],
    [1, 1],
    [2, 0],
  ]);
  await page.mouse.move(centres[5 * 1 + 3].x, centres[5 * 1 + 3].y);
  assert.deepEqual(await page.locator('.cell.lit').allTextContents(), ['3', '4', '6']);
  assert.match(await page.locator('.expressions').textContent(), /1 \+ 3 = 4.*4 - 1 \+ 3 = 6/);
});

test('the tree of n = 4 is whole, and a click on a node seeks there', async (t) => {
  const page = await openSite(t, '#n=4&mode=search');
  await eventually(() => page.locator('.node').count(), 61);
  assert.equal(await page.locator('.is-deadEnd').count(), 4);
  await page.locator('.is-solution circle').nth(1).click();
  const { snapshots } = naiveTrace(4, 'flags');
  assert.equal(
    await stepOf(page),
    snapshots.findLastIndex(({ event }) => event === 'solution') - 1,
  );
});

test('Copy gives the whole program, for the size on show', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openSite(t, '#n=5&mode=search&algorithm=bitmask', { permissions });
  await button(page, 'JavaScript').click();
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();
  const printed = [];
  new Function('console', await page.evaluate(() => navigator.clipboard.readText()))({
    log: (line) => printed.push(line),
  });
  assert.deepEqual([printed[0], printed.length], ['Q....', 10 * 6]);
});

test('"Copied" is only said of what was copied', async (t) => {
  const page = await openSite(t, '#mode=search', { permissions: ['clipboard-write'] });
  await button(page, 'Copy').waitFor();
  await freezeClock(page);
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();
  await button(page, 'C++').click();
  await button(page, 'Copy').waitFor();

  await button(page, 'Share').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Copy').click();
  await button(dialog, 'Copied').waitFor();
  await button(dialog, 'Live board').click();
  await button(dialog, 'Copy').waitFor();
});

test('the comparison has the oracle’s figures', async (t) => {
  const page = await openSite(t, '#n=7&mode=search');
  await button(page, 'Compare').click();
  for (const [name, find] of [
    ['To the first solution', (snapshots) => snapshots.findIndex(({ solutions }) => solutions)],
    ['To the end', (snapshots) => snapshots.length - 1],
  ]) {
    const figures = ALGORITHMS.flatMap((algorithm) => {
      const { snapshots, checksAt } = naiveTrace(7, algorithm);
      const { placed, rejected } = snapshots[find(snapshots)];
      return [placed + rejected, placed, checksAt[find(snapshots)]].map((count) =>
        count.toLocaleString('en'),
      );
    });
    await eventually(
      () => page.getByRole('table', { name }).locator('tbody td').allTextContents(),
      figures,
    );
  }
});

test('a comparison that takes many slices gets to the end', async (t) => {
  const page = await openSite(t, '#n=12&mode=search&panels=compare');
  const run = trace(12, 'flags');
  const { placed, rejected } = run.at(run.length);
  await eventually(() => page.getByText((placed + rejected).toLocaleString('en')).count(), 3);
});

test('a slow comparison waits to be asked for, and stops when it is closed', async (t) => {
  const page = await openSite(t, '#n=32&mode=search');
  await button(page, 'Compare').click();
  await button(page, 'Run them all').click();
  await page.getByText(/million steps/).waitFor();
  await button(page, 'Compare').click();
  await assertWorkStops(page);
});

test('a bar that is not final says so, and outgrows one that finished early', async (t) => {
  const page = await openSite(t, '#n=32&mode=search&panels=compare');
  await button(page, 'Run them all').click();
  const widths = (bars) => bars.map((bar) => Number.parseFloat(bar.style.width));
  const chart = page.locator('.chart').first();
  const finished = () => chart.locator('i:not(.unfinished)').evaluateAll(widths);
  await eventually(async () => (await finished()).some((width) => width < 1), true);
  assert.equal(Math.max(...(await chart.locator('.unfinished').evaluateAll(widths))), 100);
});

test('the link follows the search, and each mode keeps its place', async (t) => {
  const page = await openSite(t, '#solution=47');
  await button(page, 'Backtracking mode').click();
  await button(page, 'Next solution').click();
  await algorithmBox(page).selectOption('scan');
  await button(page, 'C++').click();
  await eventually(() => hashOf(page), '#n=4&mode=search&algorithm=scan&step=31&code=cpp');
  await button(page, 'Solutions mode').click();
  await eventually(() => hashOf(page), '#n=8&solution=47');
  await button(page, 'Backtracking mode').click();
  assert.equal(await stepOf(page), 31);
  await algorithmBox(page).selectOption('bitmask');
  assert.equal(await stepOf(page), 0);
});

test('a tapped square is named, and a second tap or a step lets it go', async (t) => {
  const page = await openSite(t, '#mode=search&step=27', PHONE);
  await button(page, 'Variables').tap();
  await page.evaluate(() => scrollTo(0, 0));
  const tap = async () => page.touchscreen.tap(...(await squaresOf(page, 8))(6, 1));
  const expressions = () => page.locator('.expressions').textContent();
  const own = await expressions();
  for (const letGo of [tap, () => button(page, 'Next step').tap()]) {
    await tap();
    await page.getByText('Pointing at row 6, column 1').waitFor();
    assert.match(await expressions(), /6 \+ 1 = 7/);
    await letGo();
    await page.getByText('Pointing at').waitFor({ state: 'detached' });
  }
  await button(page, 'Previous step').tap();
  assert.equal(await expressions(), own);
});

test('a mouse that rests on a square does not hold the arithmetic there', async (t) => {
  const page = await openSite(t, '#mode=search&step=27');
  await page.mouse.move(...(await squaresOf(page, 8))(6, 1));
  await page.getByText('Pointing at row 6, column 1').waitFor();
  await page.keyboard.press('ArrowRight');
  const [row, col] = EIGHT[28].square;
  await page.locator('.expressions', { hasText: `${row} + ${col} = ${row + col}` }).waitFor();
});

test('the arrow keys go through the algorithms and back to the step that was left', async (t) => {
  const page = await openSite(t, '#mode=search&step=27');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowUp'])
    await algorithmBox(page).press(key);
  assert.equal(await stepBox(page).inputValue(), '27');
});

test('an embed loops its range, and stays inside it', async (t) => {
  const page = await openHost(
    t,
    '<n-queens mode="search" range="20&ndash;22" code="python"></n-queens>',
    WITH_MOTION,
  );
  assert.ok(await page.locator('.line[aria-current=true]').isVisible());
  await freezeClock(page);
  await onBoard(page, (board) => board.setAttribute('autoplay', ''));
  const seen = [];
  for (let beat = 0; beat < 5; beat++) {
    seen.push(await stepOf(page));
    await page.clock.runFor(1000);
  }
  assert.deepEqual(seen, [20, 21, 22, 20, 21]);
  await enter(stepBox(page), '500');
  assert.match(await page.getByRole('alert').textContent(), /outside the loop/);
  await button(page, 'First step').click();
  assert.equal(await stepOf(page), 20);
});

test('fast play goes through a whole search in seconds, and paints once a frame', async (t) => {
  const page = await openSite(t, '#mode=search');
  await freezeClock(page);
  await page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.paintedAt = [];
    CanvasRenderingContext2D.prototype.clearRect = function (...args) {
      window.paintedAt.push(performance.now());
      clearRect.apply(this, args);
    };
  });
  await speedBox(page).selectOption('20000');
  await button(page, 'Play').click();
  await page.clock.runFor(1000);
  assert.equal(await stepOf(page), 17_868);
  assert.ok(await button(page, 'Play').isVisible());
  const paintedAt = await page.evaluate(() => window.paintedAt);
  assert.ok(paintedAt.length > 20);
  assert.equal(new Set(paintedAt).size, paintedAt.length);
});

test('all of n = 12 can be scrubbed', async (t) => {
  const page = await openSite(t, '#n=12&mode=search');
  const run = trace(12, 'flags');
  await page.getByText(`of ${run.length.toLocaleString('en')}`, { exact: true }).waitFor();
  for (const step of [10_900_000, 3_333_333]) {
    await page.getByRole('slider').fill(`${step}`);
    assert.deepEqual(await onBoard(page, (board) => board.queens), run.at(step).queens);
  }
});

test('n = 32 opens a far link, steps both ways, and a long jump can be cancelled', async (t) => {
  const page = await openSite(t, '#n=32&mode=search&step=2000000');
  const run = trace(32, 'flags');
  run.at(1_000_000);
  await eventually(() => stepBox(page).inputValue(), '2,000,000');
  await button(page, 'Previous step').click();
  assert.deepEqual(await onBoard(page, (board) => board.queens), run.at(1_999_999).queens);

  await button(page, 'Next solution').click();
  await button(page, 'Cancel').click();
  await assertWorkStops(page);
  const reached = await stepOf(page);
  await button(page, 'Previous step').click();
  assert.ok(reached > 2_000_000);
  assert.equal(await stepOf(page), reached - 1);
});

test('Space plays right after a click on the Backtracking tab', async (t) => {
  const page = await openSite(t);
  await button(page, 'Backtracking mode').click();
  await button(page, 'Next step').waitFor();
  await page.keyboard.press('Space');
  await button(page, 'Pause').waitFor();
});

test('in a textbook’s conventions, the board, the pseudocode, its variables and the tree agree', async (t) => {
  const page = await openSite(t, '#n=4&mode=search&algorithm=scan&step=31');
  await button(page, 'Pseudocode').click();
  await button(page, 'One queen per column').click();
  const textOf = async (selector) =>
    (await page.locator(selector).innerText()).replace(/\s+/g, ' ');
  for (const _ of ['clicked', 'reloaded']) {
    await eventually(
      async () => (await textOf('.watch')).split(' The ')[0],
      'column 1 2 3 4 x 2 4 1 3',
    );
    assert.match(await textOf('.code pre'), /search\(col\).*for row ← 1 to n do.*x\[col\] ← row/);
    const queens = () => page.getByRole('gridcell', { name: 'queen' }).allTextContents();
    const expected = [3, 1, 4, 2].map((col, row) => `row ${row + 1}, column ${col}: queen`);
    await eventually(queens, expected);
    await page.locator('svg').getByText('column 4', { exact: true }).waitFor();
    await page.reload();
  }
});
