import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/run.js';
import { button } from '../browser/browser.js';
import { serveFolder } from '../install/folder-server.js';
import { paints, SOLUTION_47, SOLUTION_48, visit } from './board.js';
import { copyOf } from './project.js';

const project = copyOf('docs/examples/iframe');
copyFileSync(join(root, 'dist/nqueens.html'), join(project, 'nqueens.html'));

const ADDRESSES = {
  'a server': (t) => serveFolder(t, project, '/course/'),
  'file://': () => pathToFileURL(join(project, 'index.html')).href,
};

for (const [source, address] of Object.entries(ADDRESSES)) {
  test(`iframe from ${source}: the address sets a board that fits and steps`, async (t) => {
    const page = await visit(t, await address(t));
    const frame = page.frameLocator('iframe');
    const board = frame.locator('n-queens');

    await paints(board, SOLUTION_47);
    assert.ok(await frame.locator('h1').isHidden());
    assert.ok(await frame.locator('html').evaluate((html) => html.scrollHeight <= innerHeight));

    await button(board, 'Next solution').click();
    await paints(board, SOLUTION_48);
    await page.keyboard.press('ArrowLeft');
    await paints(board, SOLUTION_47);
  });
}
