// One Chromium for each test file, and the ways in which the tests look at a board.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { serve } from '../../scripts/lib/serve.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The limit is for a hang, not a measure of speed. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** The tests' default is reduced motion, under which `autoplay` waits. */
export const WITH_MOTION = { reducedMotion: 'no-preference' };

/** Chromium's headless shell has no handler for WebAssembly's memory traps, and would crash. */
const CHECKS_BOUNDS = '--js-flags=--wasm-enforce-bounds-checks';

let browser;
let site;

before(async () => {
  [browser, site] = await Promise.all([launchChromium(CHECKS_BOUNDS), serve(0)]);
});

after(async () => {
  await browser.close();
  site.server.close();
});

/** Presses each mode's "More options" button as soon as it appears, as an experienced user would. */
function discloseEverything() {
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    const disclose = () => root.querySelector('.disclosure[aria-expanded=false]')?.click();
    new MutationObserver(disclose).observe(root, {
      subtree: true,
      attributes: true,
      childList: true,
    });
    return root;
  };
}

/** Sees each mode as it first opens, with only its main controls. */
export const NEWCOMER = { isNewcomer: true };

/** A blank page. The test fails if anything on it throws. */
export async function newPage(t, { isNewcomer, ...options } = {}) {
  const defaults = { viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' };
  const context = await browser.newContext({ ...defaults, ...options });
  const errors = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  context.setDefaultTimeout(PATIENCE_MS);
  if (!isNewcomer) await context.addInitScript(discloseEverything);
  const page = await context.newPage();
  for (const method of ['goto', 'reload']) {
    const navigate = page[method].bind(page);
    page[method] = (...args) => navigate(...args).finally(() => downloadsDone(page));
  }
  page.on('pageerror', (error) => errors.push(error.message));
  return page;
}

export const siteUrl = (link = '') => site.url + link;

export async function openSite(t, link, options) {
  const page = await newPage(t, options);
  await follow(page, link);
  return page;
}

/** Opens a link in this tab, and waits until its mode has been downloaded. */
export async function follow(page, link) {
  await page.goto(siteUrl(link));
  await page.locator('.side').first().waitFor({ state: 'attached' });
  await downloadsDone(page);
}

/** The `load` event does not wait for the module script's downloads. This does. */
export const downloadsDone = (frame) =>
  frame.waitForFunction(() => {
    if (!document.querySelector('script[src*=nqueens-module]')) return true;
    const root = document.querySelector('n-queens').shadowRoot;
    return (
      root?.querySelector('.side, .static, .app > .notice') &&
      !root.querySelector('.download progress')
    );
  });

/** Somebody else's page, with one script tag and `body` in it. */
export async function openHost(t, body, { csp, ...options } = {}) {
  const page = await newPage(t, options);
  // Without an icon, a full browser asks for /favicon.ico, which the headless shell never does.
  const icon = csp ? '' : '<link rel="icon" href="data:,">';
  const html = `<!doctype html>${icon}<script src="dist/nqueens.js"></script><body>${body}`;
  const headers = csp ? { 'content-security-policy': csp } : {};
  await page.route('**/host', (route) =>
    route.fulfill({ body: html, contentType: 'text/html', headers }),
  );
  await page.goto(siteUrl('host'));
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const numberBox = (page) => page.getByRole('textbox', { name: 'Solution number' });
export const sizeBox = (page) => page.getByRole('textbox', { name: 'Board size' });

export async function enter(box, text) {
  await box.fill(text);
  await box.press('Enter');
}

export const columns = (page) =>
  page.locator('n-queens').evaluate((board) => board.queens.map(([, col]) => col));

/** Waits until `read` gives `expected`. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}

export const shows = (page, solution) => eventually(() => columns(page), solution);

export const nextFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/**
 * Reads an n×n board from the canvas's pixels alone. The board is the opaque square in the
 * top or bottom right corner; a queen is a dark centre, and an attacked square a blue edge.
 */
export async function readCanvas(page, n) {
  await nextFrames(page);
  return page.locator('.board canvas').evaluate((canvas, n) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixel = (x, y) => {
      const at = 4 * (Math.floor(y) * width + Math.floor(x));
      return [...data.subarray(at, at + 4)];
    };
    const lastColumn = Array.from({ length: width }, (_, y) => pixel(width - 1, y)[3] === 255);
    const top = lastColumn.indexOf(true);
    const side = lastColumn.filter(Boolean).length;
    const [left, cell] = [width - side, side / n];
    const at = (row, col, dx, dy) => pixel(left + (col + dx) * cell, top + (row + dy) * cell);
    const squares = Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n]);
    const isDark = ([red, green, blue]) => red + green + blue < 150;
    const isBlue = ([red, , blue]) => blue > red;
    const topEdge = Array.from({ length: side }, (_, x) => `${pixel(left + x, top)}`);
    const box = canvas.getBoundingClientRect();
    return {
      queens: squares.filter(([row, col]) => isDark(at(row, col, 0.5, 0.55))),
      shaded: squares.filter(([row, col]) => isBlue(at(row, col, 0.25, 0.92))),
      edgeColours: [...new Set(topEdge)],
      pixelRatio: width / box.width,
      centres: squares.map(([row, col]) => ({
        x: box.left + ((left + (col + 0.5) * cell) * box.width) / width,
        y: box.top + ((top + (row + 0.5) * cell) * box.width) / width,
      })),
    };
  }, n);
}

export const asSquares = (solution) => solution.map((col, row) => [row, col]);

/** Fails unless the page stops sending work to its workers. */
export async function assertWorkStops(page) {
  const sentDuring = () =>
    page.evaluate(async () => {
      let sent = 0;
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...args) {
        sent++;
        postMessage.apply(this, args);
      };
      await new Promise((resolve) => setTimeout(resolve, 300));
      return sent;
    });
  await eventually(sentDuring, 0);
}

/** A function that gives the centre of a square, as `mouse` and `touchscreen` take it. */
export async function squaresOf(page, n) {
  const { centres } = await readCanvas(page, n);
  return (row, col) => Object.values(centres[row * n + col]);
}

export const hashOf = (page) => page.evaluate(() => location.hash);

/** Waits until some part of the page says this. */
export const says = (page, words) =>
  page.getByText(words).first().waitFor({ timeout: PATIENCE_MS });

export const answerBox = (page) => page.getByRole('textbox', { name: 'Your answer' });

/** The name and the bytes of the file that `act` downloads. */
export async function downloaded(page, act) {
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: PATIENCE_MS }),
    act(),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Presses a button of the header, or of its menu. */
export async function command(page, name) {
  const commands = page.locator('.commands');
  await commands.waitFor();
  const isInHeader = await button(commands, name).isVisible();
  if (!isInHeader) await commands.locator('.more').click();
  await button(isInHeader ? commands : page.getByRole('dialog'), name).click();
}

/** Opens the tab Check my code, on its `Program` or its `Output` side. */
export async function openChecker(page, side) {
  await button(page, 'Check my code mode').click();
  await button(page.locator('.read-as'), side).click();
}
