import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveMoves } from '../api/trace-oracle.js';
import {
  button,
  command,
  eventually,
  follow,
  nextFrames,
  openSite,
  PHONE,
  says,
  squaresOf,
} from './browser.js';

const spoken = (page) => page.locator('.spoken').textContent();

/** The squares with anything but their own colour at the centre. */
async function markedSquares(page, n) {
  const centreOf = await squaresOf(page, n);
  const centres = Array.from({ length: n * n }, (_, at) => centreOf(Math.floor(at / n), at % n));
  return page.locator('.board canvas').evaluate((canvas, centres) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const colourAt = ([x, y]) => {
      const pixel = [x - left, y - top].map((length) => (length * canvas.width) / width);
      return `${canvas.getContext('2d').getImageData(...pixel, 1, 1).data}`;
    };
    const plain = ['241,230,207,255', '197,164,124,255'];
    return centres.filter((centre) => !plain.includes(colourAt(centre))).length;
  }, centres);
}

test('Predict hides the attacked squares, the variables and the tree’s future', async (t) => {
  for (const algorithm of ['flags', 'bitmask', 'arc']) {
    const page = await openSite(t, `#n=6&mode=search&algorithm=${algorithm}&step=1`);
    assert.ok((await markedSquares(page, 6)) > 10);
    await button(page, 'Predict').click();
    assert.equal(await markedSquares(page, 6), 1);
    await eventually(() => page.locator('.node').count(), 2);
    assert.equal(await page.locator('.is-deadEnd, .variables, [type=range]').count(), 0);
    await page.locator('.node circle').first().click();
    assert.equal(await page.locator('n-queens').evaluate(({ step }) => step), 1);
  }
});

test('on a phone, taps and Backtrack lead to a score, through a mistake and a reload', async (t) => {
  const page = await openSite(t, '#n=4&mode=search&show=predict', PHONE);
  const tap = async (square) => page.touchscreen.tap(...(await squaresOf(page, 4))(...square));
  for (const [at, { event, square }] of naiveMoves(4, 'flags').entries()) {
    if (at === 1) {
      await tap([1, 0]);
      await says(page, 'Row 1, column 0 is attacked by the queen on row 0, column 0.');
    }
    if (at === 5) {
      await page.reload();
      await says(page, '4 of 5 on the first try');
    }
    await (event === 'place' ? tap(square) : button(page, 'Backtrack').tap());
  }
  await says(page, 'You score 11 of 12');
  await button(page, 'Start over').tap();
  await says(page, 'Tap where the next queen goes');
});

test('it works by keyboard alone, and each outcome is spoken', async (t) => {
  const page = await openSite(t, '#n=4&mode=search&step=1&show=predict');
  await page.locator('.board canvas').focus();
  for (const [keys, words] of [
    [['b'], /Row 1 is not finished/],
    [['ArrowDown', 'ArrowDown', 'ArrowRight'], /^Row 1, column 1\./],
    [['Space'], /Row 1, column 1 is attacked/],
    [['ArrowRight', 'Enter'], /Move 2\. Correct: a queen goes on row 1, column 2/],
    [['b'], /Move 3\. Correct: the queen on row 1, column 2 is removed/],
    [['PageDown'], /Move 4\. The answer: a queen goes on row 1, column 3/],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    assert.match(await spoken(page), words);
  }
});

test('Share gives a link that sets the exercise, locked and from its start', async (t) => {
  const page = await openSite(t, '#n=6&mode=search&algorithm=forward&step=2');
  await button(page, 'Predict').click();
  await button(page, 'Show me').click();
  await button(page, 'Share').click();
  const { hash } = new URL(await page.locator('dialog pre').textContent());
  assert.equal(hash, '#n=6&mode=search&algorithm=forward&step=2&show=predict&locked');
  const student = await openSite(t, hash);
  await says(student, 'What happens next?');
  assert.equal(await student.getByRole('button', { name: /^(Show me|Predict)$/ }).count(), 0);
});

test('Print gives blank boards for the next moves and their key, which a locked link lacks', async (t) => {
  const page = await openSite(t, '#n=6&mode=search&show=predict');
  await page.evaluate(() => {
    window.print = () => {
      window.hasPrinted = true;
    };
  });
  await button(page, 'Print a worksheet').click();
  await page.waitForFunction(() => window.hasPrinted);
  await page.emulateMedia({ media: 'print' });
  const [sheet, key] = await page.locator('.worksheet article').all();
  const answers = naiveMoves(6, 'flags')
    .slice(0, 8)
    .map(
      ({ event, square: [row, col] }, at) =>
        `Move ${at + 1}: ${event === 'place' ? 'place on' : 'backtrack from'} row ${row}, column ${col}`,
    );
  assert.deepEqual(await key.locator('figcaption').allInnerTexts(), ['Start', ...answers]);
  const pictures = (part) =>
    part.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  assert.deepEqual(
    [new Set(await pictures(sheet)).size, new Set(await pictures(key)).size],
    [1, 9],
  );
  assert.equal(await page.locator('.board').isVisible(), false);
  assert.equal((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length, 2);

  await page.emulateMedia({ media: 'screen' });
  await follow(page, '#n=6&mode=search&show=predict&locked');
  await command(page, 'Export');
  await button(page.getByRole('dialog'), 'Print a worksheet').click();
  await nextFrames(page);
  assert.equal(await page.locator('.worksheet article').count(), 1);
});

test('a double click on Backtrack is one answer', async (t) => {
  const page = await openSite(t, '#n=4&mode=search&algorithm=scan&step=8&show=predict');
  await button(page, 'Backtrack').dblclick();
  await says(page, '1 of 1');
  await page.mouse.click(...(await squaresOf(page, 4))(1, 3));
  await says(page, '2 of 2');
});
