// The README's first command.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { root } from '../../scripts/lib/run.js';
import { newPage, shows } from '../browser/browser.js';

/** Runs an npm script until the test ends, and returns the URL that it prints. */
function addressFrom(t, script) {
  const env = { ...process.env, PORT: '0' };
  // In a process group of its own, so that the server ends together with npm.
  const child = spawn('npm', ['run', script], { cwd: root, env, detached: true });
  t.after(() => process.kill(-child.pid));
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const url = output.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
        if (url) resolve(url);
      });
    }
    child.on('exit', () => reject(new Error(output)));
  });
}

test('npm start serves the page, and nothing else of the checkout', async (t) => {
  const url = await addressFrom(t, 'start');
  const page = await newPage(t);
  await page.goto(`${url}#n=4&mode=search&step=31`);
  await shows(page, [1, 3, 0, 2]);
  for (const path of ['package.json', 'www/page/index.ts', 'dist/%2e%2e/package.json'])
    assert.equal((await fetch(url + path)).status, 404, path);
});
