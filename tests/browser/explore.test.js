import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solutionAt } from 'nqueens-wasm';
import {
  isFundamental,
  naiveHeat,
  naiveImages,
  naiveSolutions,
  publishedTotal,
} from '../api/oracle.js';
import {
  assertWorkStops,
  button,
  eventually,
  hashOf,
  nextFrames,
  numberBox,
  openHost,
  openSite,
  shows,
  squaresOf,
} from './browser.js';

const EIGHT = naiveSolutions(8);
const numberOf = (solution) => EIGHT.map(String).indexOf(`${solution}`) + 1;

/** The gallery's tiles, as numbers with the columns that their dots stand on. */
const tiles = (page) =>
  page.locator('.gallery .tile').evaluateAll((tiles) =>
    tiles.map((tile) => [
      Number(tile.textContent.replaceAll(',', '')),
      [
        ...tile
          .querySelector('path')
          .getAttribute('d')
          .matchAll(/M(\d+)/g),
      ].map(([, col]) => +col),
    ]),
  );

async function assertGalleryShows(page, solutionOf) {
  await eventually(async () => {
    const shown = await tiles(page);
    for (const [number, columns] of shown) assert.deepEqual(columns, await solutionOf(number));
    return shown.length > 0;
  }, true);
}

test('the gallery follows the board, and a click or a key picks from it', async (t) => {
  const page = await openSite(t, '#solution=47');
  await assertGalleryShows(page, (number) => EIGHT[number - 1]);
  await page.getByRole('option', { name: '48' }).click();
  await shows(page, EIGHT[47]);
  const perRow = await page
    .locator('.track .tiles')
    .evaluate((grid) => getComputedStyle(grid).gridTemplateColumns.split(' ').length);
  await page.keyboard.press('ArrowDown');
  await shows(page, EIGHT[47 + perRow]);
  await page.keyboard.press('End');
  await page.getByRole('option', { name: '92', selected: true }).waitFor();
});

test('the gallery scrolls through all of n = 16 with a few dozen tiles', async (t) => {
  const page = await openSite(t, '#n=16');
  const scroller = page.getByRole('listbox');
  const firstNumber = async () => (await tiles(page))[0][0];
  const scrollTo = async (share) => {
    await scroller.evaluate((list, share) => list.scrollTo(0, share * list.scrollHeight), share);
    await nextFrames(page);
    await assertGalleryShows(page, (number) => solutionAt(16, number - 1));
    assert.ok((await tiles(page)).length < 100);
  };
  await scrollTo(0.5);
  const middle = await firstNumber();
  assert.ok(Math.abs(middle / publishedTotal(16) - 0.5) < 0.01);
  await scroller.hover();
  await page.mouse.wheel(0, 200);
  await eventually(async () => (await firstNumber()) > middle, true);
  assert.ok((await firstNumber()) < middle + 50, 'a wheel moves by rows, not by thousands');
  await scrollTo(1);
  assert.equal((await tiles(page)).at(-1)[0], publishedTotal(16));
});

test('the switch lists the fundamental solutions, with or without pins', async (t) => {
  const page = await openSite(t);
  await button(page, 'Fundamental').click();
  await page.getByText('of 12', { exact: true }).waitFor();
  await assertGalleryShows(page, (number) => EIGHT.filter(isFundamental)[number - 1]);
  await eventually(() => hashOf(page), '#n=8&solution=1&fundamental');

  const puzzle = { n: 11, pinned: [[0, 2]] };
  await page.evaluate(() => location.assign('#n=11&fundamental&pinned=0,2&solution=-1'));
  await shows(page, naiveSolutions(puzzle).filter(isFundamental).at(-1));
  assert.ok(await page.getByText('if it fits the pins and blocks').isVisible());

  await page.evaluate(() => location.assign('#n=14&fundamental'));
  await page.getByText('of 45,752', { exact: true }).waitFor();
  await button(page, 'Larger board').click();
  await page.getByText('Unavailable above 14×14').waitFor();
  await page.getByText('of 2,279,184', { exact: true }).waitFor();
});

test('the images are named and numbered, and choosing one turns the board', async (t) => {
  const page = await openSite(t, '#solution=47', { reducedMotion: 'no-preference' });
  await button(page, 'Symmetry').click();
  const [, quarter, half, , mirror] = naiveImages(EIGHT[46]);
  await button(page, `Rotate 180° ${numberOf(half)}`).waitFor();
  await button(page, `Mirror ${numberOf(mirror)}`).waitFor();
  await page.evaluate(() => {
    Element.prototype.animate = (frames) => Object.assign(window, { frames: frames.transform });
  });
  await button(page, `Rotate 90° ${numberOf(quarter)}`).click();
  await shows(page, quarter);
  assert.deepEqual(await page.evaluate(() => window.frames), ['rotate(-90deg)', 'none']);
});

test('a symmetric solution says why it has fewer images, and an image leaves the fundamental list', async (t) => {
  const page = await openSite(t, '#fundamental&solution=10&panels=gallery+images');
  await page.getByText('Only 4 of 8: a 180° rotation leaves it unchanged.').waitFor();
  const mirror = naiveImages(EIGHT.filter(isFundamental)[9])[4];
  await button(page, `Mirror ${numberOf(mirror)}`).click();
  await shows(page, mirror);
  await eventually(() => hashOf(page), `#n=8&solution=${numberOf(mirror)}&panels=gallery+images`);
});

test('a click pins or blocks, and total, gallery and link follow', async (t) => {
  const page = await openSite(t);
  const at = await squaresOf(page, 8);
  await button(page, 'Pin queens').click();
  await page.mouse.click(...at(2, 3));
  await button(page, 'Block squares').click();
  await page.mouse.click(...at(0, 4));
  const matching = naiveSolutions({ n: 8, pinned: [[2, 3]], blocked: [[0, 4]] });
  await page.getByText(`of ${matching.length}`, { exact: true }).waitFor();
  await assertGalleryShows(page, (number) => matching[number - 1]);
  await eventually(() => hashOf(page), '#n=8&solution=1&pinned=2,3&blocked=0,4');
  await page.mouse.click(...at(0, 4));
  await eventually(() => hashOf(page), '#n=8&solution=1&pinned=2,3');
  await button(page, 'Clear').click();
  await page.getByText('of 92', { exact: true }).waitFor();
});

test('a bare embed is not edited by a click', async (t) => {
  const page = await openHost(t, '<n-queens solution="47"></n-queens>');
  await page.mouse.click(...(await squaresOf(page, 8))(0, 0));
  assert.equal(await numberBox(page).inputValue(), '47');
});

test('the heat map paints each square’s number, and has a legend', async (t) => {
  const page = await openSite(t, '#labels=none');
  await page.evaluate(() => {
    window.texts = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.texts.push(Number(text));
  });
  await button(page, 'Heat map').click();
  await eventually(() => page.evaluate(() => window.texts.slice(-64)), naiveHeat(8, EIGHT).flat());
  assert.match(await page.locator('.scale').textContent(), /^4\s*18 solutions/);
});

test('a slow heat map shows progress and can be cancelled', async (t) => {
  const page = await openSite(t, '#n=20');
  await button(page, 'Heat map').click();
  await page.getByText('Counting the solutions on each square').waitFor();
  await button(page, 'Cancel').click();
  await assertWorkStops(page);
});
