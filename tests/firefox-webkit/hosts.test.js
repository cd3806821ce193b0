import assert from 'node:assert/strict';
import { naiveSolutions, publishedTotal } from '../api/oracle.js';
import { serveHost } from '../browser/host-server.js';
import { button, eventually, field, journey, paints, paintsSolution, says } from './journey.js';

const EIGHT = naiveSolutions(8);
const SCRIPT = '<script src="nqueens.js"></script>';
const fileUrl = (path) => new URL(path, import.meta.url).href;

/** Has the page count n = 15. It must not have started a worker yet. */
async function countOnPage(page) {
  await page.evaluate(() => {
    window.foundInWorkers = 0;
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener('message', ({ data }) => {
          window.foundInWorkers += data.value?.found ?? 0;
        });
      }
    };
  });
  await page.type(field('Board size'), '15\n');
  await says(page, '.position', new RegExp(`of ${publishedTotal(15).toLocaleString('en')}`));
  return page.evaluate(() => window.foundInWorkers);
}

const assertWorkersCount = async (page) =>
  assert.ok((await countOnPage(page)) > 0, 'workers report solutions');

journey('the page counts in workers', async (page) => {
  await page.open();
  await assertWorkersCount(page);
});

for (const [name, link] of [
  ['the page', fileUrl('../../index.html#solution=47')],
  ['an embed', fileUrl('embed.html')],
]) {
  journey(`${name} works from a file, workers included`, async (page) => {
    await page.open(link);
    await paintsSolution(page, EIGHT[46]);
    await page.click(button('Next solution'));
    await paintsSolution(page, EIGHT[47]);
    await assertWorkersCount(page);
  });
}

journey('a script from another origin counts in workers', async (page, t) => {
  const script = `<script src="${await serveHost(t, '')}nqueens.js"></script>`;
  await page.open(await serveHost(t, `${script}<n-queens panels="size"></n-queens>`));
  await assertWorkersCount(page);
  assert.equal(await page.evaluate(() => NQueens.count(14, { workers: 3 })), publishedTotal(14));
});

journey('style-src and Trusted Types refuse nothing', async (page, t) => {
  const csp =
    "default-src 'self' 'wasm-unsafe-eval'; worker-src blob:; require-trusted-types-for 'script'";
  await page.open(await serveHost(t, `${SCRIPT}<body>`, csp));
  // Added only now, so that whatever the policy refuses is recorded.
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('n-queens'), { panels: 'all' }));
  });
  await paintsSolution(page, EIGHT[0]);
  assert.equal(
    await page.on('.thumbnail', (tile) => getComputedStyle(tile).getPropertyValue('--n')),
    '8',
  );
  await page.click(button('Backtracking mode'));
  await page.click(button('Next step'));
  await paints(page, 8, [[0, 0]]);
  await page.click(button('Play mode'));
  await says(page, '.status', '92 solutions remain');
  await page.click(button('Solutions mode'));
  await assertWorkersCount(page);
});

journey('where workers are refused, the page counts in slices', async (page, t) => {
  await page.open(
    await serveHost(t, `${SCRIPT}<n-queens panels="size"></n-queens>`, "worker-src 'none'"),
  );
  assert.equal(await countOnPage(page), 0);
  for (const refused of await page.takeErrors()) assert.equal(refused, 'worker-src');
});

journey('without wasm-unsafe-eval the element says why', async (page, t) => {
  await page.open(await serveHost(t, `${SCRIPT}<n-queens></n-queens>`, "default-src 'self'"));
  await says(page, '[role=alert]', /wasm-unsafe-eval/);
  for (const refused of await page.takeErrors()) assert.equal(refused, 'script-src');
});

journey('a sandboxed frame paints, and counts in workers', async (page, t) => {
  const report = `onload = async () => {
    let answers = 0;
    Worker = class extends Worker {
      constructor(url) { super(url); this.addEventListener('message', () => answers++); }
    };
    const total = await NQueens.count(15);
    const canvas = document.querySelector('n-queens').shadowRoot.querySelector('canvas');
    const alpha = () => canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
    setInterval(() => parent.postMessage([total, answers > 0, alpha()], '*'), 100);
  };`;
  const framed = await serveHost(t, `${SCRIPT}<n-queens></n-queens><script>${report}</script>`);
  await page.open(
    await serveHost(
      t,
      `<iframe sandbox="allow-scripts" src="${framed}" width="500" height="640"></iframe>`,
    ),
  );
  await page.evaluate(() =>
    addEventListener('message', ({ data }) => Object.assign(window, { report: data })),
  );
  await eventually(() => page.evaluate(() => window.report), [publishedTotal(15), true, 255]);
});

journey('a scaled or zoomed slide is sharp, and clicks hit its corners', async (page, t) => {
  const corners = [0, 7].flatMap((row) => [0, 7].map((col) => [row, col]));
  const open = async (style) => {
    const slide = `<body style="margin: 0"><div style="width: 320px; transform-origin: 0 0; ${style}">`;
    await page.open(await serveHost(t, `${SCRIPT}${slide}<n-queens mode="play"></n-queens>`));
    return page.board(8);
  };
  const side = () => page.on('canvas', ({ width }) => width);
  // The browsers disagree on the boxes of zoomed elements, so only a plain slide is measured.
  const { centres } = await open('');
  const plainSide = await side();
  for (const [property, factor] of [
    ['scale', 0.5],
    ['scale', 2],
    ['zoom', 0.75],
    ['zoom', 1.5],
  ]) {
    await open(`${property}: ${factor}`);
    assert.ok((await side()) > 0.98 * factor * plainSide, `${property}: ${factor}`);
    for (const [row, col] of corners)
      await page.clickAt(...centres[row][col].map((at) => at * factor));
    await eventually(() => page.on('n-queens', ({ queens }) => queens), corners);
  }
});

journey('playing frames leave the history limit to their host', async (page) => {
  await page.open('#embed');
  const refusal = await page.evaluate(async () => {
    const frames = Array.from({ length: 6 }, () =>
      Object.assign(document.createElement('iframe'), { src: '/?embed' }),
    );
    const loads = frames.map(
      (frame) => new Promise((done) => frame.addEventListener('load', done)),
    );
    document.body.replaceChildren(...frames);
    await Promise.all(loads);
    await Promise.all(
      frames.map((frame) => frame.contentWindow.customElements.whenDefined('n-queens')),
    );
    for (let step = 0; step < 25; step++) {
      for (const frame of frames) frame.contentDocument.querySelector('n-queens').next();
      await new Promise((done) => setTimeout(done));
    }
    try {
      history.pushState(null, '', '#next-lesson');
    } catch ({ message }) {
      return message;
    }
  });
  assert.equal(refusal, undefined);
});

journey('theme="auto" follows the text color of the host page', async (page, t) => {
  await page.open(await serveHost(t, `${SCRIPT}<n-queens></n-queens>`));
  for (const [color, isDark] of [
    ['oklch(0.9 0.02 250)', true],
    ['#222', false],
  ]) {
    await page.evaluate((color) => document.body.style.setProperty('color', color), color);
    await eventually(() => page.on('.app', (app) => app.classList.contains('dark')), isDark);
  }
});
