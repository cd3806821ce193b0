import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { installPythonTools } from '../../scripts/lib/host-tools.js';
import { button, enter, numberBox } from '../browser/browser.js';
import { serveFolder } from '../install/folder-server.js';
import { paints, SOLUTION_47, SOLUTION_48, visit } from './board.js';
import { addScript, copyOf, run } from './project.js';

/** Builds the site and opens a page of it. `stayed` tells that no other document has loaded. */
async function openDocs(t, path) {
  const project = copyOf('docs/examples/mkdocs');
  addScript(join(project, 'docs'));
  const url = await serveFolder(t, join(project, 'site'), '/notes/');
  run(project, installPythonTools(), ['-m', 'mkdocs', 'build', '--strict'], { SITE_URL: url });

  const page = await visit(t, url + path);
  // Links load whole pages until Material has fetched its sitemap.
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => Object.assign(window, { isFirstDocument: true }) && undefined);
  const stayed = () => page.evaluate(() => window.isFirstDocument);
  return { page, board: page.locator('n-queens'), stayed };
}

test('MkDocs Material: the board draws after each instant navigation', async (t) => {
  const { page, board, stayed } = await openDocs(t, '');
  for (let visits = 0; visits < 2; visits++) {
    await page.getByRole('link', { name: 'see an answer' }).click();
    await paints(board, SOLUTION_47);
    await button(board, 'Next solution').click();
    await paints(board, SOLUTION_48);
    await page.goBack();
    await board.waitFor({ state: 'detached' });
  }
  assert.ok(await stayed());
});

test('MkDocs Material: typed keys stay in the board, and shortcuts work outside it', async (t) => {
  const { page, board } = await openDocs(t, 'board/');
  const shortcuts = 'sf/p,';
  await numberBox(board).fill('');
  await page.keyboard.type(shortcuts);
  assert.equal(await numberBox(board).inputValue(), shortcuts);
  await enter(numberBox(board), '48');
  await paints(board, SOLUTION_48);
  assert.match(page.url(), /board\/$/);

  await page.getByText('There are 92.').first().click();
  await page.keyboard.press('p');
  await page.waitForURL(/notes\/$/);
});
