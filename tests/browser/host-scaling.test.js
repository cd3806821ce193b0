// Hosts that hide, scale or zoom the element.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, nextFrames, openHost, readCanvas, squaresOf } from './browser.js';
import { markup, paints, SCENES } from './host-boards.js';

const CORNERS = [
  [0, 0],
  [0, 7],
  [7, 0],
  [7, 7],
];
const ROOMY = { viewport: { width: 1366, height: 1200 } };

const slide = (style, settings) =>
  `<div id="slide" style="width: 400px; transform-origin: 0 0; ${style}">${markup(settings)}</div>`;

/** Waits until the canvas has one pixel for each of the screen's. */
const becomesSharp = (page, ratio = 1) =>
  eventually(async () => Math.abs((await readCanvas(page, 8)).pixelRatio - ratio) < 0.01, true);

const restyle = (page, style) =>
  page.locator('#slide').evaluate((slide, style) => void Object.assign(slide.style, style), style);

for (const style of ['transform: scale(0.5)', 'transform: scale(2)', 'zoom: 0.5', 'zoom: 1.5']) {
  test(`the corner squares are hit under ${style}`, async (t) => {
    const page = await openHost(t, slide(style, { mode: 'play' }), ROOMY);
    const at = await squaresOf(page, 8);
    const [cell] = at(0, 1).map((x) => x - at(0, 0)[0]);
    // Near each square's outer corner, where a small error misses the board.
    const outwards = (line) => (line === 0 ? -0.4 : 0.4) * cell;
    for (const [row, col] of CORNERS) {
      const [x, y] = at(row, col);
      await page.mouse.click(x + outwards(col), y + outwards(row));
    }
    assert.deepEqual(await page.locator('n-queens').evaluate((board) => board.queens), CORNERS);
  });
}

test('the square under the pointer is hit on a slide that is turned', async (t) => {
  const page = await openHost(t, slide('', { mode: 'play' }), ROOMY);
  const [x, y] = (await squaresOf(page, 8))(0, 2);
  await restyle(page, { transform: 'translateX(700px) rotate(90deg)' });
  // A quarter turn about the slide's corner, which is at 8, 8.
  await page.mouse.click(708 - (y - 8), x);
  assert.deepEqual(await page.locator('n-queens').evaluate((board) => board.queens), [[0, 2]]);
});

const HIDING_PLACES = {
  'display: none': [{ display: 'none' }, { display: 'block' }],
  'no width': [{ width: '0', overflow: 'hidden' }, { width: '1350px' }],
  'content-visibility': [{ contentVisibility: 'hidden' }, { contentVisibility: 'visible' }],
  'scale(0)': [{ transform: 'scale(0)' }, { transform: 'none' }],
  'scale(0.1)': [{ transform: 'scale(0.1)' }, { transform: 'none' }],
};

for (const [place, [hidden, revealed]] of Object.entries(HIDING_PLACES)) {
  test(`every mode is drawn sharp when revealed from ${place}`, async (t) => {
    for (const { settings, queens } of SCENES) {
      const page = await openHost(t, '<div id="slide"></div>');
      await restyle(page, hidden);
      await page
        .locator('#slide')
        .evaluate(
          (slide, html) => slide.insertAdjacentHTML('beforeend', html),
          markup({ ...settings, panels: 'all' }),
        );
      await nextFrames(page);
      await restyle(page, revealed);
      await paints(page, queens);
      await becomesSharp(page);
      // These parts measure themselves too.
      const measured = { solutions: '.gallery .tile', search: '.node' }[settings.mode];
      if (measured) await page.locator(measured).nth(3).waitFor();
      await page.close();
    }
  });
}

test('a slide is sharp after it grows by a transition, an animation or a resize', async (t) => {
  const keyframes = '<style>@keyframes grow { to { transform: scale(2) } }</style>';
  const page = await openHost(t, keyframes + slide('', {}), ROOMY);
  await becomesSharp(page);
  await restyle(page, { transition: 'transform 0.2s', transform: 'scale(1.5)' });
  const settled = () =>
    page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState === 'finished'),
    );
  await settled();
  await becomesSharp(page);
  await restyle(page, { transition: 'none', animation: 'grow 0.2s forwards' });
  await settled();
  await becomesSharp(page);
  await page.evaluate(() =>
    addEventListener('resize', () =>
      Object.assign(document.querySelector('#slide').style, {
        animation: 'none',
        transform: 'scale(1.2)',
      }),
    ),
  );
  await page.setViewportSize({ width: 1300, height: 1200 });
  await becomesSharp(page);
});

test('every mode is sharp at each pixel ratio that the screen changes to', async (t) => {
  for (const { settings, queens } of SCENES) {
    const page = await openHost(t, markup(settings));
    const devTools = await page.context().newCDPSession(page);
    for (const [index, deviceScaleFactor] of [1.25, 3, 2, 1].entries()) {
      // Under emulation, a new ratio is announced only along with a new size.
      const screen = { width: 1366, height: 800 + index, deviceScaleFactor, mobile: false };
      await devTools.send('Emulation.setDeviceMetricsOverride', screen);
      await becomesSharp(page, deviceScaleFactor);
      await paints(page, queens);
    }
    await page.close();
  }
});
