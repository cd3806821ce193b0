import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'nqueens-wasm';
import { asRows, isFundamental, naiveSolutions, randomPuzzles } from '../api/oracle.js';
import {
  asSquares,
  assertWorkStops,
  button,
  command,
  downloaded,
  eventually,
  openSite,
  says,
  siteUrl,
} from './browser.js';

const inDialog = (page, name) => button(page.getByRole('dialog'), name);
const save = (page, name) => downloaded(page, () => inDialog(page, name).click());

async function exporting(t, link, options) {
  const page = await openSite(t, link, options);
  await command(page, 'Export');
  return page;
}

async function saveAs(page, format) {
  await inDialog(page, format).click();
  return save(page, 'Download');
}

test('each text format is downloaded, copied and read back', async (t) => {
  const page = await exporting(t, '#solution=47', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const endings = {
    LeetCode: 'json',
    Grid: 'grid.txt',
    Columns: 'columns.txt',
    Squares: 'squares.txt',
    FEN: 'fen',
  };
  for (const [format, ending] of Object.entries(endings)) {
    const { name, bytes } = await saveAs(page, format);
    assert.equal(name, `queens-8-solutions-47.${ending}`);
    assert.deepEqual(parse(`${bytes}`).boards, [asSquares([4, 0, 3, 5, 7, 1, 6, 2])]);
  }
  await inDialog(page, 'Copy').click();
  await eventually(
    () => page.evaluate(() => navigator.clipboard.readText()),
    '4Q3/Q7/3Q4/5Q2/7Q/1Q6/6Q1/2Q5 w - - 0 1',
  );
  await inDialog(page, 'PNG').click();
  await inDialog(page, 'Copy').click();
  await eventually(
    () => page.evaluate(async () => (await navigator.clipboard.read())[0].types),
    ['image/png'],
  );
});

test('a position that columns cannot hold says so', async (t) => {
  const page = await exporting(t, '#mode=play&n=5&placed=0,0+0,2');
  assert.deepEqual(parse(`${(await saveAs(page, 'Squares')).bytes}`).boards, [
    [
      [0, 0],
      [0, 2],
    ],
  ]);
  await inDialog(page, 'Columns').click();
  await says(page, 'cannot represent two queens in one row');
  assert.ok(await inDialog(page, 'Download').isDisabled());
});

test('a search step and a heat map export as they look', async (t) => {
  for (const link of ['#mode=search&step=27', '#show=heat&pinned=2,3']) {
    const page = await exporting(t, link);
    if (link.includes('heat')) await says(page, 'solutions use a square');
    const files = [];
    for (const [format, type] of [
      ['PNG', 'png'],
      ['SVG', 'svg+xml'],
    ])
      files.push(
        `data:image/${type};base64,${(await saveAs(page, format)).bytes.toString('base64')}`,
      );
    // The mean colours of small patches, which fonts and smoothing barely change.
    const differences = await page.locator('.board canvas').evaluate(async (board, files) => {
      const coarse = (source) => {
        const context = new OffscreenCanvas(512, 512).getContext('2d');
        context.fillStyle = '#fff';
        context.fillRect(0, 0, 512, 512);
        context.drawImage(source, 0, 0, 512, 512);
        const sums = new Array(16 * 16 * 4).fill(0);
        context.getImageData(0, 0, 512, 512).data.forEach((value, at) => {
          sums[(at >> 16) * 64 + ((at >> 7) & 15) * 4 + (at & 3)] += value / 1024;
        });
        return sums;
      };
      const shown = coarse(board);
      const images = files.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      return images.map((image) =>
        Math.max(...coarse(image).map((value, at) => Math.abs(value - shown[at]))),
      );
    }, files);
    assert.ok(Math.max(...differences) < 14, `${link}: ${differences}`);
  }
});

test('both bulk downloads hold the list on show, and read back', async (t) => {
  const page = await openSite(t, '');
  const puzzles = [...randomPuzzles(6, 24, 4, 9), { n: 1 }, { n: 11 }, { n: 8, fundamental: true }];
  for (const { n, pinned = [], blocked = [], fundamental = false } of puzzles) {
    const all = naiveSolutions({ n, pinned, blocked }).filter(
      (board) => !fundamental || isFundamental(board),
    );
    if (all.length === 0) continue;
    await page.goto(
      siteUrl(
        `#n=${n}&pinned=${pinned.join('+')}&blocked=${blocked.join('+')}&fundamental=${fundamental}`,
      ),
    );
    await command(page, 'Export');
    for (const format of ['JSON', 'CSV']) {
      const text = `${(await save(page, `Download ${format}`)).bytes}`;
      assert.deepEqual(parse(text).boards, all.map(asSquares));
      if (format === 'JSON') assert.deepEqual(JSON.parse(text), all.map(asRows));
    }
  }
});

test('too long a list is refused, and a slow one can be cancelled', async (t) => {
  const refusing = await exporting(t, '#n=20');
  await inDialog(refusing, 'Download JSON').click();
  await says(refusing, 'Too many solutions for the limit of 32 MB');
  const page = await exporting(t, '#n=32&blocked=0,0');
  await inDialog(page, 'Download CSV').click();
  await page.getByRole('dialog').getByRole('progressbar').waitFor();
  await inDialog(page, 'Cancel').click();
  await page.getByRole('dialog').getByRole('progressbar').waitFor({ state: 'detached' });
  await assertWorkStops(page);
});

test("the browser's own Print gets a sheet of boards, and no controls", async (t) => {
  const page = await openSite(t, '#solution=47');
  assert.equal(`${await page.pdf()}`.match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({ media: 'print' });
  await says(page, 'Solutions 1 to 92 of 92 on the 8×8 board');
  assert.equal(await page.locator('.paper svg:visible').count(), 92);
  assert.equal(await page.locator('button:visible').count(), 0);
});

test('each Print button has its paper ready before it prints, on one page', async (t) => {
  const page = await exporting(t, '#show=heat&blocked=0,0');
  await says(page, 'solutions use a square');
  await page.evaluate(() => {
    const root = document.querySelector('n-queens').shadowRoot;
    window.printed = [];
    window.print = () => {
      window.printed.push(
        ['svg', 'canvas'].map((name) => root.querySelectorAll(`.paper ${name}`).length),
      );
      // A full browser would open its print preview, and then refuse to make a PDF.
      for (const type of ['beforeprint', 'afterprint']) dispatchEvent(new Event(type));
    };
  });
  for (const name of ['Print', 'Print a sheet of boards']) await inDialog(page, name).click();
  await eventually(
    () => page.evaluate(() => window.printed),
    [
      [0, 0],
      [88, 1],
    ],
  );
  assert.equal(`${await page.pdf()}`.match(/\/Type \/Page\b/g).length, 1);
});

test('a board that is still being computed is not handed out', async (t) => {
  const page = await exporting(t, '#n=32&solution=1000000000');
  await inDialog(page, 'Columns').click();
  await says(page, 'The board is still being computed.');
  for (const name of ['Download', 'Copy', 'Print'])
    assert.ok(await inDialog(page, name).isDisabled());
});

test('a dialog closes at a click outside, but not at a double click or a selection', async (t) => {
  const page = await openSite(t);
  const dialog = page.getByRole('dialog');
  await button(page, 'Share').dblclick();
  await page.locator('dialog pre').hover();
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 3 });
  await page.mouse.up();
  assert.ok(await dialog.isVisible());
  await page.mouse.click(20, 400);
  await dialog.waitFor({ state: 'hidden' });
});
