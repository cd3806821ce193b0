// One Firefox and one WebKit for each test file, and journeys that run in both.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { serve } from '../../scripts/lib/serve.js';
import { eventually } from './eventually.js';
import { launchFirefox } from './firefox.js';
import { Page } from './page.js';
import { launchWebKit } from './webkit.js';

export { eventually };

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

/** `BROWSERS=firefox` leaves out WebKit, which is only driven on Linux. */
const names = process.env.BROWSERS?.split(',') ?? Object.keys(LAUNCHERS);
for (const name of names)
  assert.ok(name in LAUNCHERS, `BROWSERS takes firefox and webkit, not ${name}`);

const site = await serve(0);
const engines = new Map();

after(async () => {
  await Promise.allSettled([...engines.values()].map(async (engine) => (await engine).close()));
  site.server.close().closeAllConnections();
});

/**
 * A test for each engine. It fails if the page throws.
 * @param {string} title
 * @param {(page: Page, t: import('node:test').TestContext) => Promise<void>} walk
 */
export function journey(title, walk) {
  for (const name of names) {
    test(`${name}: ${title}`, async (t) => {
      const isFirst = !engines.has(name);
      if (isFirst) engines.set(name, LAUNCHERS[name]());
      const engine = await engines.get(name);
      if (isFirst) t.diagnostic(engine.version);
      const page = new Page(engine, site.url);
      let errors;
      try {
        await walk(page, t);
      } finally {
        errors = await page.takeErrors();
        const folder = process.env.SCREENSHOTS;
        if (folder)
          await page.screenshot(join(folder, `${name}-${title.replace(/\W+/g, '-')}.png`));
      }
      assert.deepEqual(errors, []);
    });
  }
}

export const button = (name) => `button:text(${name})`;
export const field = (name) => `:is(input, textarea):text(${name})`;

/** Waits until the canvas's pixels show these `[row, col]` queens on an n×n board. */
export const paints = (page, n, queens) =>
  eventually(async () => (await page.board(n)).queens, queens);

export const paintsSolution = (page, solution) =>
  paints(page, solution.length, [...solution.entries()]);

export const says = (page, selector, expected) => eventually(() => page.text(selector), expected);
