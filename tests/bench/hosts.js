// Where a trial runs. Each gives its time in ms, its result, and what a worker took in MB.

import { execFileSync, execSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.js';

async function timed(trial, engine, args) {
  const start = performance.now();
  const result = await trial(engine, ...args);
  return { ms: performance.now() - start, result };
}

/** Its memory is all that the process grew by, the worker's own JavaScript engine included. */
export function inNode(trial, args, checkout = root) {
  const program = `
    import * as engine from 'nqueens-wasm';
    const before = process.memoryUsage.rss();
    const outcome = await (${timed})(${trial}, engine, ${JSON.stringify(args)});
    const mb = (process.memoryUsage.rss() - before) / 2 ** 20;
    console.log(JSON.stringify({ ...outcome, mb }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: checkout }),
  );
}

/** Makes each worker publish its wasm memory, which nothing outside it could otherwise see. */
function exposeWorkerMemory() {
  const spy = `WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) { super(...args); self.memory = this.exports.memory; }
  };`;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super([spy, ...parts], options);
    }
  };
}

/** Its memory is the first worker's wasm memory, which never shrinks. */
export async function inChromium(browser, trial, args, checkout = root) {
  const page = await browser.newPage();
  await page.evaluate(exposeWorkerMemory);
  await page.addScriptTag({ path: join(checkout, 'dist', 'nqueens.js') });
  // A new tab keeps the browser's other processes busy for a moment.
  await page.waitForTimeout(500);
  const outcome = await page.evaluate(`(${timed})(${trial}, NQueens, ${JSON.stringify(args)})`);
  const mb = await page.workers()[0]?.evaluate(() => self.memory.buffer.byteLength / 2 ** 20);
  await page.close();
  return { ...outcome, mb };
}

/** Runs another program, with `{n}` in its command replaced. It must print the total. */
export function asPeer(command, n, total) {
  const start = performance.now();
  const output = execSync(command.replaceAll('{n}', n), { encoding: 'utf8' });
  const ms = performance.now() - start;
  if (!output.match(/\d+/g)?.includes(`${total}`)) {
    throw new Error(`The peer did not print ${total} for n = ${n}, but:\n${output}`);
  }
  return { ms };
}
