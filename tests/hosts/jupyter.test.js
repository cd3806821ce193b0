import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { installPythonTools } from '../../scripts/lib/host-tools.js';
import { button, enter, numberBox } from '../browser/browser.js';
import { paints, SOLUTION_47, SOLUTION_48, visit } from './board.js';
import { addScript, copyOf } from './project.js';
import { startServer } from './server.js';

/** On loopback, with no look-up of news, updates or extensions. */
const FLAGS = [
  '--no-browser',
  '--allow-root',
  '--ip=127.0.0.1',
  '--expose-app-in-browser',
  '--LabApp.news_url=None',
  '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
  '--LabApp.extension_manager=readonly',
];

async function openNotebook(t) {
  const project = copyOf('docs/examples/jupyter');
  addScript(project);
  const home = join(project, 'home');
  const token = randomUUID();
  const env = {
    JUPYTER_TOKEN: token,
    JUPYTER_CONFIG_DIR: home,
    JUPYTER_DATA_DIR: home,
    JUPYTER_RUNTIME_DIR: home,
    IPYTHONDIR: home,
  };
  // Answers the question about news, which would cover part of the notebook.
  const settings =
    'lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings';
  mkdirSync(dirname(join(home, settings)), { recursive: true });
  writeFileSync(join(home, settings), '{ "fetchNews": "false", "checkForUpdates": false }');

  const lab = ['-m', 'jupyterlab', ...FLAGS];
  const url = await startServer(project, installPythonTools(), lab, env);
  const viewport = { width: 1366, height: 1100 };
  return visit(t, `${url}lab/tree/queens.ipynb?token=${token}`, { viewport });
}

test('JupyterLab: the board draws and keeps its keys, and is there after a reload', async (t) => {
  const page = await openNotebook(t);
  const command = (name) =>
    page.evaluate((name) => jupyterapp.commands.execute(name).then(() => {}), name);
  await page.waitForFunction(
    () => window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle',
  );
  await command('notebook:run-all-cells');
  const board = page.locator('n-queens');
  await paints(board, SOLUTION_47);

  // To the notebook, these keys change the cell, add cells and cut one.
  await button(board, 'Next solution').click();
  await paints(board, SOLUTION_48);
  await page.keyboard.press('ArrowUp');
  await paints(board, SOLUTION_47);
  await page.keyboard.type('abx');
  await numberBox(board).fill('');
  await page.keyboard.type('abx1');
  assert.equal(await numberBox(board).inputValue(), 'abx1');
  await enter(numberBox(board), '48');
  await paints(board, SOLUTION_48);
  assert.equal(await page.locator('.jp-Cell').count(), 2);

  assert.equal(await page.evaluate(() => NQueens.count(15, { workers: 2 })), 2_279_184);

  await command('docmanager:save');
  await page.reload();
  await paints(board, SOLUTION_47);
});
