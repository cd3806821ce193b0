import assert from 'node:assert/strict';
import { test } from 'node:test';
import { follow, newPage, nextFrames, openSite, PHONE } from './browser.js';

const STATES = [
  'n=8',
  'n=3',
  'n=18',
  'n=27&solution=-1',
  'n=28',
  'n=16&solution=10000000',
  'fundamental&pinned=0,0',
  'mode=play&placed=0,0+1,1+2,2',
  'n=x&pinned=b4&blocked=0,0',
  'mode=search&step=230',
  'mode=search&n=12&algorithm=merged&step=1000&range=1000-2000',
  'mode=search&n=32&algorithm=fewest',
  'mode=search&algorithm=arc&step=3&code=java&labels=one&show=first',
  'mode=search&step=3&labels=one&pinned=7,3',
  'mode=search&algorithm=arc&step=2&show=predict',
  'mode=check',
  'mode=check&answer=[0,1,2,3,4,5,6,7]',
  'mode=check&answer=[1,2,2,2][1,2,2,2]%0A%23+1+3+0+2',
  'mode=check&answer=.Q..+Q..',
];

async function overflow(page) {
  await nextFrames(page);
  return page.evaluate(() => {
    const inside = [...document.querySelector('n-queens').shadowRoot.querySelectorAll('.app *')];
    const right = (part) => part.getBoundingClientRect().right;
    const edge = (part) => right(part.closest('.controls') ?? document.documentElement);
    return {
      across: inside.some(
        (part) =>
          !part.matches('.link') &&
          !part.parentElement.closest('pre, svg') &&
          right(part) > edge(part) + 1,
      ),
      down: document.documentElement.scrollHeight > innerHeight,
    };
  });
}

test('everything fits one screen, from a laptop to a projector', async (t) => {
  for (const [width, height] of [
    [1024, 768],
    [1366, 625],
    [1366, 768],
    [1920, 1080],
  ]) {
    const page = await newPage(t, { viewport: { width, height } });
    for (const state of STATES) {
      await follow(page, `#${state}`);
      assert.deepEqual(
        await overflow(page),
        { across: false, down: false },
        `${state} at ${width}×${height}`,
      );
    }
    await page.close();
  }
});

test('nothing is wider than a phone', async (t) => {
  const page = await newPage(t, PHONE);
  for (const state of STATES) {
    await follow(page, `#${state}`);
    assert.equal((await overflow(page)).across, false, state);
  }
});

test('an embed fits its frame', async (t) => {
  for (const [width, height] of [
    [480, 600],
    [700, 500],
    [640, 360],
    [360, 520],
  ]) {
    const page = await openSite(t, '#embed', { viewport: { width, height } });
    assert.deepEqual(await overflow(page), { across: false, down: false }, `${width}×${height}`);
  }
});
