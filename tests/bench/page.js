// The page under load.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { solveNQueens } from 'nqueens-wasm';
import { root } from '../../scripts/lib/run.js';
import { siteOf } from './server.js';

const box = (page, name) => page.getByRole('textbox', { name });

async function enter(page, name, text) {
  await box(page, name).fill(text);
  await box(page, name).press('Enter');
}

/** The longest task of the page's main thread while `act` runs, in ms. */
async function longestTask(browser, link, act, prepare = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto((await siteOf(root)) + link);
  // The first use of a locator loads Playwright's own script into the page.
  await box(page, 'Board size').click();
  await prepare(page);
  // Lets the page finish its prefetching.
  await page.waitForTimeout(3000);
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();

  const isMain = ({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain';
  const mains = new Set(traceEvents.filter(isMain).map(({ tid }) => tid));
  const tasks = traceEvents.filter(({ name, tid }) => name === 'RunTask' && mains.has(tid));
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

/** Jumps about at n = 16, then steps during a count of n = 18. */
export const whileCounting = (browser) =>
  longestTask(browser, '', async (page) => {
    await enter(page, 'Board size', '16');
    await enter(page, 'Solution number', '10000000');
    await page.waitForURL(/solution=10000000/);
    for (let jumps = 0; jumps < 10; jumps++) await page.locator('.random').click();
    await enter(page, 'Board size', '18');
    await page.getByText('Count it here').click();
    for (let steps = 0; steps < 10; steps++) await page.locator('.next').click();
    await page.getByText('OEIS A000170 agrees').waitFor({ timeout: 0 });
  });

/** Solves a million queens, and steps both ways. */
export const whileRepairing = (browser) =>
  longestTask(browser, '#mode=local', async (page) => {
    await enter(page, 'Board size', '1000000');
    await page.locator('.wide').waitFor();
    for (const name of ['next', 'next', 'last', 'previous', 'first'])
      await page.locator(`.transport .${name}`).click();
  });

/** In three seconds. With `wheels`, each frame turns the wheel: from the whole board to single squares, and back. */
const countFrames = (page, wheels = false) =>
  page.locator('.board canvas').evaluate(async (canvas, wheels) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const at = { clientX: left + width / 3, clientY: top + width / 2 };
    let frames = 0;
    for (const end = performance.now() + 3000; performance.now() < end; frames++) {
      const deltaY = frames % 90 < 45 ? -45 : 45;
      if (wheels) canvas.dispatchEvent(new WheelEvent('wheel', { ...at, deltaY }));
      await new Promise(requestAnimationFrame);
    }
    return frames;
  }, wheels);

export async function framesWhileZooming(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${await siteOf(root)}#mode=local&n=1000000`);
  await page.locator('.wide').waitFor();
  await page.waitForTimeout(1000);
  const atRest = await countFrames(page);
  const zooming = await countFrames(page, true);
  await page.close();
  return zooming / atRest;
}

/** The share of the display's frames that the page keeps while it plays a search. */
export async function framesWhilePlaying(browser, link, speed, checkout = root) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto((await siteOf(checkout)) + link);
  await page.locator('.speed').selectOption(`${speed}`);
  await page.waitForTimeout(1000);
  const atRest = await countFrames(page);
  await page.locator('.play').click();
  const playing = await countFrames(page);
  await page.close();
  return playing / atRest;
}

async function openOutput(page) {
  await page.getByRole('button', { name: 'Check my code mode' }).click();
  await page.getByRole('button', { name: 'Output', exact: true }).click();
  await page.getByRole('textbox', { name: 'Your answer' }).waitFor();
}

export const whileOpeningChecker = (browser) => longestTask(browser, '', openOutput);

/** Opens a file of the whole answer for n = 12. */
export const whileChecking = (browser) =>
  longestTask(
    browser,
    '',
    async (page) => {
      await page.locator('[type=file]').first().setInputFiles(answerFile());
      await page.getByText('A correct answer').first().waitFor();
    },
    openOutput,
  );

/** Opens 300 files of the 92 boards for n = 8. */
export const whileGrading = (browser) =>
  longestTask(
    browser,
    '',
    async (page) => {
      const folder = join(root, 'target', 'class');
      mkdirSync(folder, { recursive: true });
      const answer = JSON.stringify(solveNQueens(8));
      for (let at = 0; at < 300; at++) writeFileSync(join(folder, `${at}.txt`), answer);
      await page.locator('[webkitdirectory]').setInputFiles(folder);
      await page.locator('.rows tr').nth(300).waitFor();
    },
    openOutput,
  );

function answerFile() {
  const path = join(root, 'target', 'answer-12.json');
  writeFileSync(path, JSON.stringify(solveNQueens(12)));
  return path;
}
