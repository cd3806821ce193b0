// A program ends at its limits, and reaches nothing outside its sandbox.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { PROGRAMS } from '../programs/index.js';
import { button, enter, eventually, newPage, says, sizeBox } from './browser.js';
import { serveHost } from './host-server.js';
import { editor, openEditor, paste, queensOf, run, textOf, verdictOn } from './your-code.js';

const RIGHT = { python: PROGRAMS['bitmask.py'].source, javascript: PROGRAMS['sets.js'].source };
const python = (...lines) => `def solve(n):\n${lines.map((line) => `    ${line}\n`).join('')}`;
const javascript = (...lines) => `function solve(n) {\n${lines.join('\n')}\n}`;

const RUNAWAYS = {
  python: [
    [python('while n:', '    n += 1'), /lines 2 to 3.*limit of 2,000,000 steps/],
    [
      python(
        'while True:',
        '    try:',
        '        solve(n)',
        '    except BaseException:',
        '        pass',
      ),
      /limit of 500 nested calls/,
    ],
    [python('return solve(n)'), /Line 2 calls solve repeatedly.*500 nested calls/],
    [python('while True:', '    print("Q" * 1000)'), /prints too much output.*2 MB of output/],
    [python('kept = []', 'while True:', '    kept.append([0] * 10**6)'), /256 MB of memory/],
    [python('return [0] * 10**9'), /line 2.*256 MB of memory/],
  ],
  javascript: [
    [javascript('while (n)', '  n++;'), /lines 2 to 3.*limit of 2,000,000 steps/],
    [javascript('for (;;) try { solve(n); } catch {}'), /limit of 500 nested calls/],
    [javascript('return solve(n);'), /Line 2 calls solve repeatedly.*500 nested calls/],
    [
      javascript('for (;;) console.log("Q".repeat(1000));'),
      /prints too much output.*2 MB of output/,
    ],
    [
      javascript('const kept = [];', 'for (;;) kept.push(new Array(1e6).fill(0));'),
      /256 MB of memory/,
    ],
    [javascript('let text = "Q";', 'for (;;) text += text;'), /256 MB of memory/],
  ],
};

for (const [language, runaways] of Object.entries(RUNAWAYS)) {
  test(`${language}: a runaway ends at a stated limit with its recording, and the next run works`, async (t) => {
    const page = await openEditor(t);
    for (const [program, limit] of runaways) {
      assert.match(await verdictOn(page, program), limit);
      await page.locator('.cm-current').waitFor();
    }
    assert.match(await verdictOn(page, RIGHT[language]), /^Correct for every n/);
  });

  test(`${language}: Stop ends what takes no steps, and keeps the moves so far`, async (t) => {
    const page = await openEditor(t);
    await enter(sizeBox(page), '20');
    await paste(page, RIGHT[language]);
    await button(page, 'Run').click();
    await says(page, /Running for n = 20\s*[\d.]+ (thousand|million) steps/);
    await button(page, 'Stop').click();
    await says(page, 'Stopped at n = 20.');
    await button(page, 'Next move').click();
    assert.deepEqual(await queensOf(page), [[0, 0]]);

    const stuck = {
      python: python('sum(itertools.count())'),
      javascript: javascript('eval("for (;;);");'),
    };
    await paste(page, stuck[language]);
    await button(page, 'Run').click();
    await says(page, 'Running for n = 4');
    await button(page, 'Stop').click();
    await says(page, 'Stopped at n = 4.');
    await eventually(() => page.frames().length, 1);
  });
}

test('a change of mode ends a run, and coming back runs nothing unasked', async (t) => {
  const page = await openEditor(t);
  await paste(page, javascript('eval("for (;;);");'));
  await button(page, 'Run').click();
  await says(page, 'Running for n = 4');
  await button(page, 'Play mode').click();
  await eventually(() => page.frames().length, 1);
  await page.goBack();
  await editor(page).waitFor();
  assert.equal(await page.locator('.program .run').innerText(), 'Run');
  assert.equal(page.frames().length, 1);
});

test('past the limit of the recording, the result is still judged', async (t) => {
  const page = await openEditor(t);
  await enter(sizeBox(page), '11');
  assert.match(
    await verdictOn(page, RIGHT.javascript),
    /and for 11\. For n = 11 it finds all 2,680 solutions/,
  );
  await button(page, 'Last step').click();
  await says(page, 'The recording reached its limit here.');
});

/** A server of the test's own, and the paths that have been asked of it. */
async function listen(t) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.setHeader('access-control-allow-origin', '*').end('');
  });
  server.on('upgrade', ({ url }, socket) => socket.destroy(void asked.push(url)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return { address: `127.0.0.1:${server.address().port}`, asked };
}

/** Each gives a promise, which fails if the way is shut. */
const waysOut = (address) => `{
  fetch: () => fetch('http://${address}/fetch'),
  request: () => { const request = new XMLHttpRequest(); request.open('GET', 'http://${address}/request', false); request.send(); },
  module: () => import('http://${address}/module.js'),
  socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket('ws://${address}/socket'), { onopen, onerror })),
  events: () => new Promise((onopen, onerror) => Object.assign(new EventSource('http://${address}/events'), { onopen, onerror })),
  storage: () => localStorage.length,
  database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('kept'), { onsuccess, onerror })),
  cache: () => caches.open('kept'),
  page: () => parent.document.title,
}`;

const tryEach = (address) => `(async () => {
  const open = [];
  for (const [name, way] of Object.entries(${waysOut(address)}))
    try { await way(); open.push(name); } catch {}
  return 'open: [' + open + '] from ' + origin;
})()`;

test('a program reaches no network, storage or host page', async (t) => {
  const { address, asked } = await listen(t);
  const page = await openEditor(t);
  // The same attempts do get through from the page itself.
  assert.match(
    await page.evaluate(tryEach(address)),
    /fetch,request,.*storage,database,cache,page/,
  );
  assert.equal(new Set(asked.splice(0)).size, 5);

  const attempts = `(0, eval)(${JSON.stringify(tryEach(address))})`;
  const program = `async function solve(n) { throw await ${attempts}; }`;
  assert.match(await verdictOn(page, program), /open: \[\] from null/);

  const request = [
    'request = js.XMLHttpRequest.new()',
    `request.open("GET", "http://${address}/python", False)`,
    'request.send()',
  ];
  assert.match(
    await verdictOn(page, python('import js', ...request)),
    /line 5 stops with an error.*NetworkError/,
  );
  const reader = python('from js import document', 'return document.title');
  assert.match(await verdictOn(page, reader), /^Not judged.*\bjs\b/);
  assert.deepEqual(asked, []);
});

test('what a program prints, names, returns and throws stays text', async (t) => {
  const page = await openEditor(t);
  const markup = '<img src=x><b>bold</b>';
  const program = javascript(`const text = '${markup}';`, 'console.log(text);', 'throw text;');
  assert.ok((await verdictOn(page, program)).includes(markup));
  for (const card of ['.printed', '.values'])
    assert.ok((await textOf(page, card)).includes(markup));
  await verdictOn(page, javascript(`return '${markup}';`));
  await button(page, 'Last step').click();
  await says(page, `returns '${markup}'`);
  assert.equal(await page.locator('.app img, b:text-is("bold")').count(), 0);
});

test("the manual's policy is all that a host must allow", async (t) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; frame-src 'self'; connect-src 'self'; " +
    "require-trusted-types-for 'script'; trusted-types lit-html n-queens";
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.effectiveDirective),
    );
  });
  const html = '<script src="nqueens.js"></script><n-queens mode="debug"></n-queens>';
  await page.goto(await serveHost(t, html, policy));
  for (const source of Object.values(RIGHT))
    assert.match(await verdictOn(page, source), /^Correct for every n/);
  assert.deepEqual(await page.evaluate(() => window.violations), []);

  await page.goto(await serveHost(t, html, policy.replace("frame-src 'self';", '')));
  await editor(page).waitFor();
  await paste(page, RIGHT.javascript);
  assert.match(
    await run(page),
    /The sandbox did not start.*allow it as a frame in the page’s Content-Security-Policy/,
  );
});
