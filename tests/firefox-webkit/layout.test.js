import { eventually, journey } from './journey.js';

const STATES = [
  'n=8&solution=47',
  'n=18',
  'n=27&solution=-1',
  'mode=play&placed=0,0+1,1+2,2',
  'mode=search&step=230',
  'mode=search&n=12&algorithm=merged&step=1000',
  'mode=check&answer=[0,1,2,3][0,1,2,3][1,3,0,2]',
];

/** The parts that stick out of the page, or of the column of controls that they are in. */
function partsTooWide(app) {
  const right = (part) => part.getBoundingClientRect().right;
  return [...app.querySelectorAll('*:not(.link, pre *, svg *, .spoken *)')]
    .filter(
      (part) => right(part) > right(part.closest('.controls') ?? document.documentElement) + 1,
    )
    .map((part) => `${part.localName}.${part.getAttribute('class')}`);
}

function scrolling() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { across: scrollWidth > innerWidth, down: scrollHeight > innerHeight };
}

async function assertFits(page, state, size, scrollsDown = false) {
  await page.open(`#${state}`, size);
  await eventually(
    async () => [state, await page.on('.app', partsTooWide), await page.evaluate(scrolling)],
    [state, [], { across: false, down: scrollsDown }],
  );
}

journey('everything fits a laptop’s screen', async (page) => {
  for (const state of STATES) await assertFits(page, state, { width: 1366, height: 768 });
});

journey('a phone scrolls down, but never sideways', async (page) => {
  for (const state of STATES) await assertFits(page, state, { width: 360, height: 560 }, true);
});

journey('an embed fits its frame', async (page) => {
  for (const [width, height] of [
    [480, 600],
    [640, 360],
    [360, 520],
  ]) {
    await assertFits(page, 'embed', { width, height });
  }
});
