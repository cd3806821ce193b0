import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { TYPED_PROGRAMS } from '../programs/compilers.js';
import { PROGRAMS } from '../programs/index.js';
import { button, eventually, journey, paints, says } from './journey.js';

const linkTo = (program) => `#mode=debug&n=4&program=${encodeURIComponent(program)}`;

async function run(page, program, size) {
  await page.open(linkTo(program), size);
  await page.on('.cm-content', () => true);
  await page.click(button('Run'));
}

journey('a Python program is run, and its fault is named', async (page) => {
  await run(page, PROGRAMS['pairs.py'].source.replace('queens.pop()', 'pass'));
  await says(page, '.diagnosis', /queens is changed and never changed back/);
  await says(page, '.cm-blamed', 'queens.append((row, col))');
});

journey(
  "a JavaScript program is run at a phone's width, and its moves are replayed",
  async (page) => {
    await run(page, PROGRAMS['sets.js'].source, { width: 360, height: 740 });
    await says(page, '.diagnosis', /Correct for every n from 1 to 9/);
    await page.press('ArrowRight', 'ArrowRight');
    await paints(page, 4, [
      [0, 0],
      [1, 2],
    ]);
  },
);

const typed = (name) => TYPED_PROGRAMS.find((each) => each.name === name).source;

journey('a Java program is run, and a null reference is its exception', async (page) => {
  await run(page, typed('objects.java'));
  await says(page, '.diagnosis', /Correct for every n/);
  await run(page, typed('flags.java').replace('queens = new int[n];', ''));
  await says(page, '.diagnosis', /NullPointerException/);
});

journey('a C++ program is compiled, and its fault is named', async (page) => {
  await run(page, typed('lambda.cpp').replace('sums.erase(row + col);', ''));
  await page.click(button('Download and run'));
  await says(page, '.diagnosis', /sums is changed and never changed back/);
});

journey('a program is typed and run by keyboard, and endless recursion ends', async (page) => {
  await page.open('#mode=debug&code=javascript');
  await page.click('.cm-content');
  await page.press(...'function solve(n) {', 'Enter', ...'solve(n); }', 'Control+Enter');
  await says(page, '.diagnosis', /Line 2 calls solve repeatedly/);
});

journey('Stop ends a loop, and a program reaches no network', async (page, t) => {
  await run(page, 'function solve(n) { eval("for (;;);"); }');
  await says(page, '.board', /Running for n = 4/);
  await page.click(button('Stop'));
  await says(page, '.diagnosis', /Stopped at n = 4/);

  const asked = [];
  const server = createServer(({ url }, response) => response.end(`${asked.push(url)}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/`;
  await run(
    page,
    `async function solve(n) {\n  await fetch('${address}', { mode: 'no-cors' });\n}`,
  );
  await eventually(async () => assert.match(await page.text('.diagnosis'), /stops with an error/));
  assert.deepEqual(asked, []);
});
