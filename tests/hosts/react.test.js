import { join } from 'node:path';
import { test } from 'node:test';
import { button } from '../browser/browser.js';
import { serveFolder } from '../install/folder-server.js';
import { paints, visit } from './board.js';
import { installedCopyOf, runInstalled } from './project.js';
import { startVite } from './server.js';

const project = installedCopyOf('docs/examples/react');

async function assertStateFlowsBothWays(t, url) {
  const page = await visit(t, url);
  const board = page.locator('n-queens');
  await paints(board, [1, 3, 5, 0, 2, 4]);

  await button(board, 'Next solution').click();
  await page.getByText('You are at 2 of 4.').waitFor();
  await paints(board, [2, 5, 1, 4, 0, 3]);

  await button(page, 'Add a queen').click();
  await page.getByText('You are at 1 of 40.').waitFor();
  await paints(board, [0, 2, 4, 6, 1, 3, 5]);
}

test("React under Vite's development server: props go in and events come out", async (t) => {
  await assertStateFlowsBothWays(t, await startVite(project));
});

test('React built by Vite: props go in and events come out', async (t) => {
  runInstalled(project, 'vite', 'build');
  await assertStateFlowsBothWays(t, await serveFolder(t, join(project, 'dist')));
});
