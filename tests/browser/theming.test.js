// The element as a guest: its colours, its size, and its manners off screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  columns,
  eventually,
  nextFrames,
  openHost,
  PHONE,
  readCanvas,
  WITH_MOTION,
} from './browser.js';

test('custom properties colour the board and the controls, also later', async (t) => {
  const style =
    'n-queens { --nq-light-square: white; --nq-dark-square: rgb(200 220 0); --nq-accent: green }';
  const page = await openHost(t, `<style>${style}</style><n-queens n="4"></n-queens>`);
  const colours = async () => (await readCanvas(page, 4)).edgeColours;
  assert.deepEqual(await colours(), ['255,255,255,255', '200,220,0,255']);
  assert.equal(
    await button(page, 'Play').evaluate((play) => getComputedStyle(play).backgroundColor),
    'rgb(0, 128, 0)',
  );
  await page
    .locator('n-queens')
    .evaluate(({ style }) => style.setProperty('--nq-dark-square', 'silver'));
  await eventually(colours, ['255,255,255,255', '192,192,192,255']);
});

test('each part can be styled', async (t) => {
  const parts = ['header', 'board', 'controls', 'panels'];
  const style = parts.map((part) => `n-queens::part(${part}) { opacity: 0.5 }`).join('');
  const page = await openHost(t, `<style>${style}</style><n-queens panels="all"></n-queens>`);
  const styled = await page
    .locator('[part]')
    .evaluateAll((parts) => parts.map((part) => [part.part.value, getComputedStyle(part).opacity]));
  assert.deepEqual(
    styled,
    parts.map((part) => [part, '0.5']),
  );
});

test('it fits its container, in every mode', async (t) => {
  for (const mode of ['solutions', 'search', 'play', 'check']) {
    const page = await openHost(t, `<div><n-queens mode="${mode}" panels="all"></n-queens></div>`);
    for (const width of [280, 500, 810, 1200]) {
      await page
        .locator('body > div')
        .evaluate((box, width) => Object.assign(box.style, { width: `${width}px` }), width);
      await nextFrames(page);
      const outside = await page
        .locator('n-queens, canvas, button:not(.link), input')
        .evaluateAll(
          (parts, edge) =>
            parts
              .filter((part) => part.getBoundingClientRect().right > edge)
              .map((part) => part.outerHTML),
          8 + width,
        );
      assert.deepEqual(outside, [], `${mode} in ${width} px`);
    }
  }
});

test('a wheel or a finger on the board scrolls the page', async (t) => {
  const body =
    '<meta name="viewport" content="width=device-width"><n-queens></n-queens><div style="height: 300vh"></div>';
  const hasScrolled = (page) => eventually(() => page.evaluate(() => scrollY > 0), true);
  const desk = await openHost(t, body);
  await desk.locator('canvas').hover();
  await desk.mouse.wheel(0, 200);
  await hasScrolled(desk);

  const phone = await openHost(t, body, PHONE);
  await nextFrames(phone);
  const session = await phone.context().newCDPSession(phone);
  for (const [type, y] of [
    ['touchStart', 300],
    ['touchMove', 250],
    ['touchMove', 150],
    ['touchMove', 80],
  ])
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 180, y }] });
  await hasScrolled(phone);
});

test('off screen it neither paints nor plays, but for paper it paints', async (t) => {
  const page = await openHost(t, '<div style="height: 300vh"></div>', WITH_MOTION);
  await page.clock.install();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<n-queens n="5" autoplay></n-queens>'),
  );
  const isBlank = () =>
    page.locator('canvas').evaluate((canvas) =>
      canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.every((value) => value === 0),
    );
  await page.clock.runFor(2500);
  assert.deepEqual([await columns(page), await isBlank()], [[0, 2, 4, 1, 3], true]);

  const isPaintedAtOnce = await page.locator('canvas').evaluate((canvas) => {
    dispatchEvent(new Event('beforeprint'));
    const alpha = canvas.getContext('2d').getImageData(99, 99, 1, 1).data[3];
    dispatchEvent(new Event('afterprint'));
    return alpha === 255;
  });
  assert.ok(isPaintedAtOnce);

  await page.locator('canvas').scrollIntoViewIfNeeded();
  await eventually(async () => `${await columns(page)}` !== '0,2,4,1,3', true);
});
