import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, squaresOf } from '../browser/browser.js';
import { serveFolder } from '../install/folder-server.js';
import { paints, paintsSquares, SOLUTION_47, SOLUTION_48, visit } from './board.js';
import { installedCopyOf } from './project.js';

const PLAY_SLIDE = 3;
const SOLUTIONS_SLIDE = 4;
const SCREENS = {
  shrunk: { viewport: { width: 640, height: 480 }, isScaled: (scale) => scale < 0.7 },
  enlarged: { viewport: { width: 1920, height: 1200 }, isScaled: (scale) => scale > 1.5 },
};

const project = installedCopyOf('docs/examples/reveal');
const slideOf = (page) => page.evaluate(() => Reveal.getIndices().h);

/** Goes there by the deck's own key, and waits for the slide to come to rest. */
async function openSlide(t, slide, viewport) {
  const page = await visit(t, await serveFolder(t, project), { viewport });
  await page.waitForFunction(() => Reveal.isReady());
  for (let i = 0; i < slide; i++) await page.keyboard.press('ArrowRight');
  assert.equal(await slideOf(page), slide);
  const board = page.locator('.present n-queens');
  await board.waitFor();
  await eventually(() => page.evaluate(() => document.getAnimations().length), 0);
  return { page, board };
}

for (const [name, { viewport, isScaled }] of Object.entries(SCREENS)) {
  test(`reveal.js: clicks hit the corner squares of a slide that is ${name}`, async (t) => {
    const { page, board } = await openSlide(t, PLAY_SLIDE, viewport);
    assert.ok(isScaled(await page.evaluate(() => Reveal.getScale())));
    const box = await board.boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= viewport.height);

    const centre = await squaresOf(board, 6);
    for (const row of [0, 5]) {
      for (const col of [0, 5]) {
        await page.mouse.click(...centre(row, col));
        await paintsSquares(board, 6, [[row, col]]);
        await page.mouse.click(...centre(row, col));
        await paintsSquares(board, 6, []);
      }
    }
    assert.equal(await slideOf(page), PLAY_SLIDE);
  });
}

test('reveal.js: the keys step the board once it is clicked, and else the deck', async (t) => {
  const { page, board } = await openSlide(t, SOLUTIONS_SLIDE, SCREENS.enlarged.viewport);
  await paints(board, SOLUTION_47);
  await button(board, 'Next solution').click();
  await paints(board, SOLUTION_48);
  await page.keyboard.press('ArrowLeft');
  await paints(board, SOLUTION_47);
  assert.equal(await slideOf(page), SOLUTIONS_SLIDE);

  await page.mouse.click(20, 20);
  await page.keyboard.press('ArrowLeft');
  assert.equal(await slideOf(page), PLAY_SLIDE);
});
