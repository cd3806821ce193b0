// The tarball in bundlers that have no configuration file.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { button, eventually } from '../browser/browser.js';
import { serveFolder } from '../install/folder-server.js';
import { paints, SOLUTION_47, SOLUTION_48, visit } from './board.js';
import { installedCopyOf, runInstalled } from './project.js';
import { startVite } from './server.js';

/** Text that survives minifying: two signs of Lit, and two of the element. */
const ELEMENT_SIGNS = [
  'litHtmlVersions',
  'reactiveElementVersions',
  'customElements',
  'Next solution',
];

const project = installedCopyOf('tests/hosts/bundlers');
const dist = join(project, 'dist');
const page = readFileSync(join(project, 'index.html'), 'utf8');
const entry = readFileSync(join(project, 'src/index.js'), 'utf8');

const BUNDLERS = {
  Vite: () => runInstalled(project, 'vite', 'build'),
  webpack() {
    runInstalled(project, 'webpack');
    writeFileSync(join(dist, 'index.html'), page.replace('src/index.js', 'main.js'));
  },
};

/** Bundles a program. Returns the signs of the element that are in the result. */
function bundle(name, source) {
  writeFileSync(join(project, 'src/index.js'), source);
  rmSync(dist, { recursive: true, force: true });
  BUNDLERS[name]();
  const code = readdirSync(dist, { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(dist, file), 'utf8'))
    .join('');
  return ELEMENT_SIGNS.filter((sign) => code.includes(sign));
}

async function assertCountsInWorkers(page) {
  await eventually(() => page.title(), '2279184 solutions');
  assert.ok(page.workers().length > 0);
}

async function assertAllWorks(page) {
  const board = page.locator('n-queens');
  await paints(board, SOLUTION_47);
  await button(board, 'Next solution').click();
  await paints(board, SOLUTION_48);
  await assertCountsInWorkers(page);
}

test("Vite's development server runs the element and the functions", async (t) => {
  await assertAllWorks(await visit(t, await startVite(project)));
});

for (const name of Object.keys(BUNDLERS)) {
  test(`${name} bundles the element and the functions`, async (t) => {
    assert.deepEqual(bundle(name, entry), ELEMENT_SIGNS);
    await assertAllWorks(await visit(t, await serveFolder(t, dist)));
  });

  test(`${name} bundles the functions without Lit or the element`, async (t) => {
    assert.deepEqual(bundle(name, "import './functions.js';"), []);
    await assertCountsInWorkers(await visit(t, await serveFolder(t, dist)));
  });
}
