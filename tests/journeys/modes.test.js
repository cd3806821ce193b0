// One short visit to each mode, through the real controls. tests/browser has the details.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import { naiveTrace } from '../api/trace-oracle.js';
import {
  asSquares,
  button,
  columns,
  enter,
  eventually,
  openSite,
  readCanvas,
  says,
  shows,
  sizeBox,
  squaresOf,
} from '../browser/browser.js';
import { paste, queensOf, verdictOn } from '../browser/your-code.js';
import { PROGRAMS } from '../programs/index.js';

/** Opens the page, and then the mode by its tab. */
async function visit(t, mode, link = '') {
  const page = await openSite(t, link);
  await button(page, `${mode} mode`).click();
  return page;
}

const drawn = async (page, n) => (await readCanvas(page, n)).queens;

test('Solutions steps through the solutions, and a reload keeps the place', async (t) => {
  const page = await openSite(t);
  await enter(sizeBox(page), '6');
  await button(page, 'Next solution').click();
  await page.reload();
  await shows(page, naiveSolutions(6)[1]);
  await eventually(() => drawn(page, 6), asSquares(naiveSolutions(6)[1]));
});

test('Backtracking makes the moves of a naive search, and reaches a solution', async (t) => {
  const page = await visit(t, 'Backtracking', '#n=4');
  for (const { queens } of naiveTrace(4, 'flags').snapshots.slice(1, 5)) {
    await button(page, 'Next step').click();
    await eventually(() => drawn(page, 4), queens);
  }
  await button(page, 'Next solution').click();
  await shows(page, [1, 3, 0, 2]);
});

test('Local search ends on a solution', async (t) => {
  const page = await visit(t, 'Local search');
  await button(page, 'Last step').click();
  const solutions = naiveSolutions(8).map(String);
  await eventually(async () => solutions.includes(`${await columns(page)}`), true);
});

test('Check my code names the variable that a program forgets to restore', async (t) => {
  const page = await visit(t, 'Check my code');
  const source = PROGRAMS['sets.js'].source.replace(/ *falling\.delete.*\n/, '');
  assert.match(await verdictOn(page, source), /falling/);
  assert.ok((await queensOf(page)).length < 4);
});

test('Check my code finds the solution that an answer lacks', async (t) => {
  const page = await visit(t, 'Check my code');
  const [missing, ...given] = naiveSolutions(5);
  await paste(page, JSON.stringify(given));
  await shows(page, missing);
});

test('Play is won by placing four queens', async (t) => {
  const page = await visit(t, 'Play');
  await eventually(() => sizeBox(page).inputValue(), '4');
  const at = await squaresOf(page, 4);
  for (const [row, col] of asSquares([1, 3, 0, 2])) await page.mouse.click(...at(row, col));
  await says(page, /Solved/);
});
