// Hosts that forbid things, and browsers that lack them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, newPage, siteUrl } from './browser.js';
import {
  assertPlaysOut,
  countsInWorkers,
  markup,
  SCENES,
  SCRIPT,
  watchWorkers,
} from './host-boards.js';
import { serveHost } from './host-server.js';

const SCRIPTS = "script-src 'self' 'wasm-unsafe-eval'";
const TRUSTED_TYPES = "require-trusted-types-for 'script'";
const STRICTEST = `default-src 'none'; ${SCRIPTS}; style-src 'self'; worker-src blob:; ${TRUSTED_TYPES}`;

async function openUnder(t, csp, html, prepare) {
  const page = await newPage(t);
  await page.addInitScript(watchWorkers);
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.effectiveDirective),
    );
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(await serveHost(t, html, csp));
  return page;
}

const violations = (page) => page.evaluate(() => [...new Set(window.violations)]);

/** The box and fill of every part. A policy leaves a refused style in the markup, but not here. */
const looks = (page) =>
  page.locator('.app').evaluate((app) =>
    [...app.querySelectorAll('*')].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const { background, color } = getComputedStyle(part);
      return [part.localName, part.style?.cssText, x, y, width, height, background, color].join(
        ' ',
      );
    }),
  );

/** Each mode's parts with inline styles, and the button that shows the rest of them. */
const INLINE_STYLED = {
  solutions: {
    opener: 'Heat map',
    parts: ['.thumbnail', '.track', '.tiles', '.scale i'],
  },
  search: { opener: 'Compare', parts: ['.chart i'] },
  check: { opener: 'Show board 1 in line 1', parts: [] },
  play: { opener: 'Solutions on each square', parts: ['.scale i'] },
};

for (const scene of SCENES) {
  const { mode } = scene.settings;
  const html = SCRIPT + markup({ ...scene.settings, panels: 'all' });

  test(`${mode}: style-src 'self' and Trusted Types refuse nothing, and change no look`, async (t) => {
    const free = await openUnder(t, undefined, html);
    const strict = await openUnder(t, `${STRICTEST}; trusted-types lit-html n-queens`, html);
    const assertAlike = () =>
      eventually(async () => assert.deepEqual(await looks(strict), await looks(free)), undefined);
    await assertAlike();
    const { opener, parts } = INLINE_STYLED[mode];
    for (const page of [free, strict]) {
      await button(page, opener).click();
      for (const part of parts)
        await page.locator(`${part}[style]`).first().waitFor({ state: 'attached' });
    }
    await assertAlike();
    await button(strict, opener).click();
    await assertPlaysOut(strict, scene);
    assert.ok(await countsInWorkers(strict));
    assert.deepEqual(await violations(strict), []);
  });

  test(`${mode}: 'wasm-unsafe-eval' is all that a policy must add`, async (t) => {
    await assertPlaysOut(await openUnder(t, `default-src 'none'; ${SCRIPTS}`, html), scene);
  });
}

const WITHOUT_WASM = {
  'a policy forbids wasm': ["script-src 'self'"],
  'there is no wasm': [undefined, () => Reflect.deleteProperty(window, 'WebAssembly')],
  'wasm has no SIMD': [
    undefined,
    () => {
      WebAssembly.Module = class {
        constructor() {
          throw new WebAssembly.CompileError('invalid value type s128');
        }
      };
    },
  ],
};

for (const [fault, [csp, prepare]] of Object.entries(WITHOUT_WASM)) {
  test(`when ${fault}, every mode says why, and no call throws`, async (t) => {
    const boards = SCENES.map(({ settings }) => markup({ ...settings, autoplay: '' }));
    const page = await openUnder(t, csp, SCRIPT + boards.join(''), prepare);
    for (const board of await page.locator('n-queens').all()) {
      const queens = await board.evaluate((board) => {
        board.n = 6;
        board.next();
        board.previous();
        return board.queens;
      });
      assert.deepEqual(queens, []);
      assert.match(await board.getByRole('alert').textContent(), /WebAssembly with SIMD/);
    }
    if (csp) return;
    await page.goto(siteUrl('#n=6'));
    await page.keyboard.press('ArrowRight');
    assert.match(await page.getByRole('alert').textContent(), /WebAssembly with SIMD/);
  });
}

test('a script from another origin works, workers included', async (t) => {
  const script = `<script src="${await serveHost(t, '')}nqueens.js"></script>`;
  const page = await openUnder(t, undefined, script + markup(SCENES[0].settings));
  await assertPlaysOut(page, SCENES[0]);
  assert.ok(await countsInWorkers(page));
});

test('workers start where a list of Trusted Types policies is not enforced', async (t) => {
  assert.ok(
    await countsInWorkers(await openUnder(t, 'trusted-types lit-html', SCRIPT + markup({}))),
  );
});

for (const csp of ["worker-src 'none'", `${TRUSTED_TYPES}; trusted-types lit-html`]) {
  test(`under ${csp}, every mode finishes its slow work in slices`, async (t) => {
    const page = await openUnder(t, csp, SCRIPT + markup({}));
    const set = (settings) =>
      page
        .locator('n-queens')
        .evaluate((board, settings) => void Object.assign(board, settings), settings);
    assert.equal(await countsInWorkers(page), false);
    await set({ mode: 'search', n: 32, step: 3_000_000 });
    await eventually(() => page.getByRole('textbox').inputValue(), '3,000,000');
    await set({ mode: 'play', n: 15 });
    await page.getByText('2,279,184 solutions remain', { exact: true }).waitFor();
    assert.equal(await page.evaluate(() => window.workers.answers), 0);
  });
}

test('a count finishes when every worker dies in the middle of it', async (t) => {
  const page = await openUnder(t, undefined, SCRIPT + markup({}), () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      // The first message starts it. A browser gives no sign of a worker that it has ended.
      if (this.hasStarted) this.terminate();
      this.hasStarted = true;
      postMessage.apply(this, args);
    };
  });
  await countsInWorkers(page);
  const { started, answers } = await page.evaluate(() => window.workers);
  assert.ok(started > 0 && answers <= started, 'no worker did more than start');
});
