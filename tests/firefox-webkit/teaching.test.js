import assert from 'node:assert/strict';
import { naiveSolutions } from '../api/oracle.js';
import { decodeGif, queensIn } from '../browser/figures.js';
import { serveHost } from '../browser/host-server.js';
import { catchDownloads } from './in-page.js';
import { button, eventually, journey, paintsSolution, says } from './journey.js';

const SIX = naiveSolutions(6);

journey('an author’s steps and links set the board, in a fetched language', async (page, t) => {
  const html = `<script src="nqueens.js"></script>
    <n-queens id="six" lang="es" panels="size">
      <h1 slot="heading">Seis</h1>
      <p slot="step" data-board="n=6&solution=1">Uno</p>
      <p slot="step" data-board="n=6&solution=3">Dos</p>
      <p>Fallback</p>
    </n-queens>
    <a href="#six" data-board="n=6&solution=4">Cuatro</a>`;
  const wordsOnShow = () =>
    page.on('n-queens', ({ children }) =>
      [...children]
        .filter((child) => child.checkVisibility({ visibilityProperty: true }))
        .map((child) => child.textContent),
    );
  await page.open(await serveHost(t, html));
  await says(page, '.lesson footer span', '1 de 2');
  await eventually(wordsOnShow, ['Seis', 'Uno']);
  await page.click(button('Siguiente'));
  await eventually(wordsOnShow, ['Seis', 'Dos']);
  await paintsSolution(page, SIX[2]);
  await page.press('PageUp');
  await paintsSolution(page, SIX[0]);
  await page.click('a:text(Cuatro)');
  await paintsSolution(page, SIX[3]);
});

journey('Export makes a GIF with a frame for each solution', async (page) => {
  await page.open('#n=6');
  await page.evaluate(catchDownloads);
  await page.click(button('More'));
  await page.click(button('Export'));
  await page.click(button('Animation'));
  await says(page, '.outlook', /^4 frames/);
  await page.click(button('Download GIF'));
  await eventually(() => page.evaluate(() => 'saved' in window), true);
  const bytes = await page.evaluate(async () => [
    ...new Uint8Array(await window.saved.arrayBuffer()),
  ]);
  const frames = decodeGif(Uint8Array.from(bytes));
  assert.deepEqual(
    frames.map((frame) => queensIn(frame, 6)),
    SIX.map((solution) => [...solution.entries()]),
  );
});
