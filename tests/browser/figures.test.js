import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { isSolution, naiveSolutions } from '../api/oracle.js';
import { naiveTrace } from '../api/trace-oracle.js';
import {
  asSquares,
  assertWorkStops,
  button,
  command,
  downloaded,
  eventually,
  follow,
  newPage,
  openSite,
  says,
  siteUrl,
} from './browser.js';
import { bodyOf, captionIn, compile, decodeGif, queensIn, queensInSvg } from './figures.js';
import { queensOf } from './your-code.js';

const inDialog = (page, name) => button(page.getByRole('dialog'), name);
const box = (page, name) => page.getByRole('dialog').getByRole('textbox', { name, exact: true });
const bar = (page) => page.getByRole('dialog').getByRole('progressbar');
const save = (page, name) => downloaded(page, () => inDialog(page, name).click());
const saveText = async (page, name) => `${(await save(page, name)).bytes}`;
const saveGif = async (page) => decodeGif((await save(page, 'Download GIF')).bytes);
const rangeOn = (page) => Promise.all(['From', 'To'].map((name) => box(page, name).inputValue()));

async function choose(page, subject, from, to) {
  if (!(await page.getByRole('dialog').isVisible())) await command(page, 'Export');
  await inDialog(page, subject).click();
  if (from !== undefined) await box(page, 'From').fill(`${from}`);
  if (to !== undefined) await box(page, 'To').fill(`${to}`);
}

/** Gives a check that the board and its number have not moved since, and no `change` has fired. */
async function watch(page) {
  const look = async () => [
    await queensOf(page),
    await page.locator('.position input').inputValue(),
    await page.evaluate('changes'),
  ];
  await page.evaluate(() => {
    window.changes = 0;
    document.querySelector('n-queens').addEventListener('change', () => window.changes++);
  });
  const before = await look();
  return async () => assert.deepEqual(await look(), before);
}

/** The texts of an SVG file, as a browser reads them. */
const textsIn = (page, svg, selector = 'g > text') =>
  page.evaluate(
    ([svg, selector]) => {
      const file = new DOMParser().parseFromString(svg, 'image/svg+xml');
      if (file.querySelector('parsererror')) throw new Error('The SVG is malformed');
      return Array.from(file.querySelectorAll(selector), (text) => text.textContent);
    },
    [svg, selector],
  );

const FOUR = naiveTrace(4, 'flags').snapshots;

const SIGNS = '¿Qué año? ¡«Sí»! −×≥ #_%&$^~{}<b>|"\\ 😀wwwwwwwwwwwwwwwwwww';
const PROGRAM = `function solve(n) {
  const note = ${JSON.stringify(SIGNS)};
  const cols = [];
  const place = (row) => {
    if (row === n) return 1;
    let count = 0;
    for (let col = 0; col < n; col++) {
      if (cols.some((c, r) => c === col || Math.abs(c - col) === row - r)) continue;
      cols.push(col);
      count += place(row + 1);
      cols.pop();
    }
    return count;
  };
  return place(0);
}`;

async function running(t) {
  const page = await openSite(
    t,
    `#mode=debug&n=4&code=javascript&program=${encodeURIComponent(PROGRAM)}`,
  );
  await page.locator('n-queens').evaluate((board) => board.run());
  return page;
}

test("a GIF has each step's queens and sentence, and leaves the board alone", async (t) => {
  const page = await openSite(t, '#mode=search&n=4&step=9&range=2-31&panels=export', {
    colorScheme: 'dark',
  });
  const assertUnmoved = await watch(page);
  await choose(page, 'Animation');
  assert.deepEqual(await rangeOn(page), ['2', '31']);
  await box(page, 'From').fill('0');
  const { name, bytes } = await save(page, 'Download GIF');
  assert.equal(name, 'queens-4-search-0-to-31.gif');
  const frames = decodeGif(bytes);
  assert.deepEqual(
    frames.map((frame) => queensIn(frame, 4)),
    FOUR.slice(0, 32).map(({ queens }) => queens),
  );
  assert.deepEqual(frames[31].at(0, 0), [255, 255, 255, 255]);
  assert.equal(new Set(frames.map((frame) => captionIn(frame).toString('latin1'))).size, 32);

  await inDialog(page, 'With captions').click();
  await box(page, 'To').fill('2');
  const bare = await saveGif(page);
  assert.deepEqual(
    bare.map(({ width, height }) => height - width),
    [0, 0, 0],
  );
  assert.ok(bare[0].delay < frames[0].delay && bare[0].delay < bare[2].delay);
  await assertUnmoved();
});

test('solutions are filmed by their numbers, from either end', async (t) => {
  const page = await openSite(t, '#solution=47&panels=export');
  const all = naiveSolutions(8).map(asSquares);
  await choose(page, 'Animation', -4, 92);
  assert.deepEqual(
    (await saveGif(page)).map((frame) => queensIn(frame, 8)),
    all.slice(-4),
  );
  await choose(page, 'Filmstrip', '', '');
  const svg = await saveText(page, 'Download SVG');
  assert.deepEqual(queensInSvg(svg, 8), all.slice(46, 54));
  assert.deepEqual((await textsIn(page, svg)).slice(0, 2), [
    'Solution 47 of 92',
    'Solution 48 of 92',
  ]);

  // This list has not been counted.
  await follow(page, '#n=17&panels=export');
  await choose(page, 'Filmstrip', -2, -1);
  const [, last] = queensInSvg(await saveText(page, 'Download SVG'), 17);
  assert.deepEqual(
    last,
    (await queensOf(page)).map(([row, col]) => [row, 16 - col]),
  );
});

test('line by line, a filmstrip has what each press of Next says', async (t) => {
  const page = await openSite(t, '#mode=search&n=4&step=1&show=lines&range=1-2&panels=export');
  const sentences = [];
  for (const next = button(page, 'Next line'); ; await next.click()) {
    sentences.push(await page.locator('.sentence').innerText());
    if (await next.isDisabled()) break;
  }
  await choose(page, 'Filmstrip');
  const text = (await textsIn(page, await saveText(page, 'Download SVG'))).join(' ');
  assert.match(text, /^Step 1 \(1\) .* Step 1 \(2\) /);
  assert.deepEqual(text.split(/ ?Step \d(?: \(\d+\))? /).slice(1), sentences);
});

test('local search and Check are filmed, also on boards too wide for a filmstrip', async (t) => {
  const page = await openSite(t, '#mode=local&n=40');
  const isInked = ([, green]) => green < 110;
  await button(page, 'Last step').click();
  const last = Number(await page.locator('.position input').inputValue());
  await choose(page, 'Animation', last - 2, last);
  const boards = (await saveGif(page)).map((frame) => queensIn(frame, 40, isInked));
  assert.deepEqual(boards[2], await queensOf(page));
  assert.ok(isSolution(boards[2].map(([, col]) => col)));
  assert.notDeepEqual(boards[0], boards[2]);
  await choose(page, 'Filmstrip');
  await says(page, 'it only supports boards of up to 32 rows');

  const first = boards[2].map(([, col]) => col);
  const given = [first, first.toReversed()];
  await follow(page, `#mode=check&answer=${JSON.stringify(given)}`);
  await says(page, 'Correct board');
  const assertUnmoved = await watch(page);
  await choose(page, 'Animation');
  assert.deepEqual(
    (await saveGif(page)).map((frame) => queensIn(frame, 40, isInked)),
    given.map(asSquares),
  );
  await assertUnmoved();
});

test("a program's run is filmed by its moves, and its tree is exported", async (t) => {
  const page = await running(t);
  const moves = FOUR.filter(({ event }) => /start|place|remove/.test(event));
  await choose(page, 'Filmstrip');
  assert.deepEqual(
    queensInSvg(await saveText(page, 'Download SVG'), 4),
    moves.slice(0, 8).map(({ queens }) => queens),
  );
  await choose(page, 'Tree');
  const labels = await textsIn(page, await saveText(page, 'Download SVG'), '[text-anchor]');
  assert.equal(labels.length, FOUR.at(-1).placed);
});

test('a bad range is refused with its cause, and what was typed stays', async (t) => {
  const page = await openSite(t, '#mode=search&n=8&panels=export');
  for (const [subject, from, to, cause] of [
    ['Animation', 0, 500, 'at least 501 frames, and the limit is 500'],
    ['Filmstrip', 0, 48, 'at least 49 frames, and the limit is 48'],
    ['Animation', 9, 3, '9 comes after 3'],
    ['Animation', 0, 99999, 'There is no number 99,999'],
    ['Animation', 'abc', 7, 'From must be a whole number, 0 or greater, not “abc”'],
  ]) {
    await choose(page, subject, from, to);
    await says(page, cause);
    assert.ok(
      await page
        .getByRole('button', { name: /^Download/ })
        .first()
        .isDisabled(),
    );
  }
  await page.reload();
  await inDialog(page, 'PNG').waitFor();
  await choose(page, 'Animation');
  assert.deepEqual(await rangeOn(page), ['abc', '7']);

  await follow(page, '#mode=search&n=8&show=lines&panels=export');
  await choose(page, 'Filmstrip', 0, 40);
  await says(page, 'more than the limit of 48 frames');
});

test('collecting and encoding show progress, and stop when cancelled or closed', async (t) => {
  const page = await openSite(t, '#n=20');
  await choose(page, 'Animation', 10_000_000_000, 10_000_000_001);
  await bar(page).waitFor();
  await inDialog(page, 'Cancel').click();
  await inDialog(page, 'Try again').waitFor();
  await assertWorkStops(page);

  await follow(page, '#mode=search&n=8&panels=export');
  const files = [];
  page.on('download', (file) => files.push(file.suggestedFilename()));
  for (const stop of [() => inDialog(page, 'Cancel').click(), () => page.goBack()]) {
    await choose(page, 'Animation', 0, 149);
    await inDialog(page, 'Download GIF').click();
    await eventually(async () => (await bar(page).getAttribute('value')) > 0, true);
    await stop();
    await bar(page).waitFor({ state: 'detached' });
  }
  await choose(page, 'Animation', 0, 1);
  await save(page, 'Download GIF');
  assert.deepEqual(files, ['queens-8-search-0-to-1.gif']);
});

test('the encoder is fetched on first use, and is named if it is missing', async (t) => {
  const page = await newPage(t);
  let requests = 0;
  await page.route(/nqueens-gif/, (route) =>
    requests++ ? route.continue() : route.fulfill({ status: 404, body: 'Not here' }),
  );
  await follow(page, '#n=4');
  await choose(page, 'Animation');
  await says(page, '2 frames. The limit is 500.');
  assert.equal(requests, 0);
  await inDialog(page, 'Download GIF').click();
  await says(page, `copy nqueens-gif.js to ${siteUrl('dist/nqueens-gif.js')}`);
  assert.equal((await saveGif(page)).length, 2);
});

test('only what there is to export is offered, and axe finds no fault with it', async (t) => {
  const page = await openSite(t);
  const subjects = page.getByRole('group', { name: 'What to export' }).getByRole('button');
  for (const [link, offered] of [
    ['n=3', []],
    ['mode=search&show=predict', ['Board', 'Tree']],
    ['mode=search&n=3', ['Board', 'Animation', 'Filmstrip', 'Tree']],
  ]) {
    await follow(page, `#${link}`);
    await command(page, 'Export');
    await inDialog(page, 'PNG').waitFor();
    assert.deepEqual(await subjects.allInnerTexts(), offered);
  }
  await page.evaluate(axe.source);
  for (const subject of ['Animation', 'Filmstrip']) {
    await choose(page, subject);
    await page.locator('.proof:not(.blank)').waitFor();
    const { violations } = await page.getByRole('dialog').evaluate((dialog) => axe.run(dialog));
    assert.deepEqual(violations, []);
  }
});

test('the TikZ compiles in an article and in a Beamer frame, whatever its sentences hold', async (t) => {
  const page = await openSite(t, '#mode=search&n=4&step=31&panels=export');
  await choose(page, 'Filmstrip', 0, 7);
  const strip = await saveText(page, 'Download TikZ');
  assert.equal(
    strip.match(/\\queen;/g).length,
    FOUR.slice(0, 8).flatMap(({ queens, event }) =>
      event === 'remove' ? [...queens, event] : queens,
    ).length,
  );
  await choose(page, 'Tree');
  const tree = await saveText(page, 'Download TikZ');
  assert.equal(tree.match(/anchor=base\]/g).length, FOUR.at(-1).placed);
  await choose(page, 'Board');
  await inDialog(page, 'LaTeX').click();
  const still = await saveText(page, 'Download');

  const program = await running(t);
  await button(program, 'Line by line').click();
  await choose(program, 'Filmstrip', 2, 3);
  const drawn = await textsIn(program, await saveText(program, 'Download SVG'));
  assert.ok(drawn.join('').replace(/[ \\]/g, '').includes(SIGNS.replace(/[ \\]/g, '')), `${drawn}`);
  const signs = await saveText(program, 'Download TikZ');
  assert.match(signs, /¿Qué año\?.*\[U\+1F600\]/);

  const bodies = [strip, tree, still, signs].map(bodyOf);
  // A still board has a fixed size, which is taller than a slide.
  const options = (body) => (body === bodyOf(still) ? '[shrink]' : '');
  const frames = bodies.map((body) => `\\begin{frame}${options(body)}{Title}${body}\\end{frame}`);
  const slides = strip.replace('{article}', '{beamer}').replace(bodies[0], () => frames.join('\n'));
  const article = strip.replace(bodies[0], () => bodies.join('\\newpage'));
  assert.deepEqual(await Promise.all([article, slides].map(compile)), [4, 4]);
});

test('a filmstrip has the author’s caption, and a new link forgets a typed range', async (t) => {
  const page = await openSite(t, '#n=4&mode=search&step=3&caption=Look+here');
  await choose(page, 'Filmstrip', 2, 4);
  await eventually(() => page.locator('.strip > div').count(), 3);
  const captions = await page.locator('.strip > div').allInnerTexts();
  assert.deepEqual(
    captions.map((text) => text.includes('Look here')),
    [false, true, false],
  );
  await page.evaluate(() => location.assign('#n=4&mode=search&step=20'));
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await choose(page, 'Filmstrip');
  await eventually(() => rangeOn(page), ['20', '27']);
});
