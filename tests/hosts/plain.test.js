import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button } from '../browser/browser.js';
import { paints, paintsSquares, SOLUTION_47, SOLUTION_48, visit } from './board.js';
import { addScript, copyOf } from './project.js';

test('plain HTML: two boards step apart, on a page that was double-clicked', async (t) => {
  const project = copyOf('docs/examples/plain');
  addScript(project);
  const page = await visit(t, pathToFileURL(join(project, 'index.html')).href);
  const [solutions, search] = await page.locator('n-queens').all();

  await paints(solutions, SOLUTION_47);
  await button(solutions, 'Next solution').click();
  await paints(solutions, SOLUTION_48);

  await search.locator('canvas').click();
  await page.keyboard.press('ArrowRight');
  await paintsSquares(search, 4, [[0, 0]]);
  await paints(solutions, SOLUTION_48);
});
