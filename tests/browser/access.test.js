import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import {
  answerBox,
  button,
  command,
  eventually,
  follow,
  hashOf,
  newPage,
  nextFrames,
  openHost,
  openSite,
  PHONE,
  readCanvas,
  says,
  shows,
  WITH_MOTION,
} from './browser.js';

/** A link, and the dialog to open there. */
const STATES = [
  ['n=3'],
  ['n=18&labels=x'],
  ['pinned=2,3&show=heat'],
  ['mode=search&step=27'],
  ['mode=search&panels=size+compare'],
  [
    'mode=search&algorithm=arc&step=3&pinned=7,3&show=given+lines&panels=size+tools+calls+variables',
  ],
  ['mode=search&step=4&show=predict'],
  ['mode=local&method=genetic&step=2'],
  ['mode=local&n=50&panels=size+tools+trials'],
  ['mode=play&placed=0,0'],
  ['mode=check'],
  ['mode=check&answer=[0,1,2,3][0,1,2,3][1,3,0,2]'],
  ['mode=check&answer=Q..+.Q'],
  ['n=8', 'Export'],
  ['n=8', 'Share'],
];

async function inEachState(t, options, look) {
  const page = await newPage(t, options);
  for (const [state, dialog] of STATES) {
    await follow(page, `#${state}`);
    if (dialog) await command(page, dialog);
    await nextFrames(page);
    assert.deepEqual(await look(page), [], `${state} ${dialog ?? ''}`);
  }
  await page.close();
}

const focused = (page) =>
  page.evaluate(() => {
    const part = document.querySelector('n-queens').shadowRoot.activeElement;
    const name = part?.getAttribute('aria-label') ?? (part?.textContent || part?.localName);
    return part && { name, isMarked: getComputedStyle(part).outlineStyle !== 'none' };
  });

/** Presses Tab until the focus is on the named part, and fails if it is ever invisible. */
async function tabTo(page, name) {
  for (let presses = 0; presses < 120; presses++) {
    await page.keyboard.press('Tab');
    const part = await focused(page);
    assert.ok(part?.isMarked ?? true, `the focus on ${part?.name} cannot be seen`);
    if (part?.name === name) return;
  }
  assert.fail(`Tab does not reach ${name}`);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const activeCell = (page) =>
  page
    .getByRole('grid')
    .evaluate(
      (grid) => grid.querySelector(`#${grid.getAttribute('aria-activedescendant')}`).textContent,
    );

for (const [name, options] of Object.entries({
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  'a phone': PHONE,
})) {
  test(`axe finds no violation in any mode: ${name}`, (t) =>
    inEachState(t, options, async (page) => {
      await page.locator('.searching').waitFor({ state: 'detached' });
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }));
}

test('every control is a finger wide on a phone', (t) =>
  inEachState(t, PHONE, (page) =>
    page
      .locator('button, select, input, textarea, [role=option]')
      .evaluateAll((parts) =>
        parts
          .filter(
            (part) =>
              part.checkVisibility({ visibilityProperty: true }) &&
              Math.min(part.offsetWidth, part.offsetHeight) < 44,
          )
          .map((part) => part.outerHTML),
      ),
  ));

test('nothing scrolls sideways at 200% zoom, or on a 320 px screen', async (t) => {
  for (const viewport of [
    { width: 683, height: 384 },
    { width: 320, height: 568 },
  ]) {
    await inEachState(t, { viewport, deviceScaleFactor: 2 }, (page) =>
      page
        .locator('button, select, input, textarea, canvas')
        .evaluateAll((parts) =>
          parts
            .filter((part) => part.getBoundingClientRect().right > innerWidth)
            .map((part) => part.outerHTML),
        ),
    );
  }
});

test('all four modes work by keyboard alone', async (t) => {
  const page = await openSite(t, '');
  await tabTo(page, 'Pin queens');
  await press(page, 'Enter');
  await tabTo(page, 'Squares');
  await press(page, 'ArrowRight', 'ArrowRight', 'Space');
  await eventually(() => hashOf(page), '#n=8&solution=1&pinned=0,2');
  assert.equal(await activeCell(page), 'row 0, column 2: pinned queen');
  await press(page, 'Space');

  await tabTo(page, 'Backtracking mode');
  await press(page, 'Enter');
  await button(page, 'Next step').waitFor();
  await press(page, 'ArrowRight', 'ArrowRight');
  await eventually(() => hashOf(page), '#n=4&mode=search&algorithm=flags&step=2');
  await tabTo(page, 'Squares');
  await eventually(() => page.locator('.variables .lit').count(), 3);

  await tabTo(page, 'Play mode');
  await press(page, 'Enter');
  await button(page, 'Hint').waitFor();
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await tabTo(page, 'Squares');
  await press(page, 'Enter');
  await eventually(() => activeCell(page), 'row 1, column 1: queen');

  await tabTo(page, 'Check my code mode');
  await press(page, 'Enter');
  await tabTo(page, 'Output');
  await press(page, 'Enter');
  await answerBox(page).waitFor();
  await tabTo(page, 'Your answer');
  await page.keyboard.type('0 2 4 1 3\n0 3 1 4 2?');
  await press(page, 'Backspace');
  assert.equal(await answerBox(page).inputValue(), '0 2 4 1 3\n0 3 1 4 2');
  await says(page, '8 missing');
  await tabTo(page, '2 correct');
  await press(page, 'Enter', 'ArrowRight');
  await shows(page, [0, 3, 1, 4, 2]);
});

test('? lists the keys in every mode, and Escape gives the focus back', async (t) => {
  for (const mode of ['solutions', 'search', 'play', 'check']) {
    const page = await openSite(t, `#mode=${mode}`);
    await tabTo(page, 'Share');
    await press(page, '?');
    await says(
      page.getByRole('dialog', { name: 'Keys' }),
      mode === 'play' ? 'Undo and redo' : 'Previous and next',
    );
    await press(page, 'Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    assert.equal((await focused(page)).name, 'Share');
  }
});

test('the hidden grid mirrors the board', async (t) => {
  const page = await openSite(t, '#n=4&blocked=0,1&labels=chess&show=heat');
  const cells = () => page.getByRole('row').first().getByRole('gridcell').allTextContents();
  await eventually(cells, [
    'a4: empty, in 0 solutions',
    'b4: blocked, in 0 solutions',
    'c4: queen, in 1 solution',
    'd4: empty, in 0 solutions',
  ]);
  assert.equal(await page.getByRole('gridcell').count(), 16);
});

test('each step is spoken, but during play only one every few seconds', async (t) => {
  const page = await openSite(t, '#mode=search');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Next step').click();
  const spoken = () => page.getByRole('status').textContent();
  assert.match(await spoken(), /^Step 1 of 17,868\. .*row 0, column 0/i);
  await page.locator('.speed').selectOption('10');
  await button(page, 'Play').click();
  const lines = new Set();
  for (let tenth = 0; tenth < 100; tenth++) {
    await page.clock.runFor(100);
    lines.add(await spoken());
  }
  assert.equal(lines.size, 3);
});

test('a board that plays by itself keeps quiet', async (t) => {
  const page = await openHost(t, '<n-queens n="5" autoplay></n-queens>', WITH_MOTION);
  await shows(page, [0, 3, 1, 4, 2]);
  assert.equal(await page.getByRole('status').textContent(), '');
});

test('with forced colours the board keeps its own, and what is chosen has an outline', async (t) => {
  const page = await openSite(t, '#show=heat', { forcedColors: 'active' });
  const style = (part, name) => part.evaluate((part, name) => getComputedStyle(part)[name], name);
  assert.equal(await style(page.locator('canvas'), 'caretColor'), 'rgb(241, 230, 207)');
  assert.equal(await style(button(page, 'Heat map'), 'outlineStyle'), 'solid');
  assert.equal(await style(button(page, 'Block squares'), 'outlineStyle'), 'none');
});

test('Home and End keep to the row inside the grid', async (t) => {
  const page = await openSite(t, '#solution=47');
  await page.getByRole('grid').focus();
  await press(page, 'ArrowDown', 'End');
  assert.equal(await activeCell(page), 'row 1, column 7: empty');
  await press(page, 'Home');
  assert.equal(await activeCell(page), 'row 1, column 0: queen');
});

test('the down arrow scrolls a focused card, and a page that is too tall', async (t) => {
  const wide = await openSite(t, '#mode=search&show=compare', {
    viewport: { width: 1024, height: 600 },
  });
  await wide.locator('.comparison').press('ArrowDown');
  await eventually(() => wide.locator('.comparison').evaluate((card) => card.scrollTop > 0), true);
  const narrow = await openSite(t, '', { viewport: { width: 400, height: 500 } });
  await button(narrow, 'Next solution').waitFor();
  await press(narrow, 'ArrowDown');
  await eventually(() => narrow.evaluate(() => scrollY > 0), true);
  assert.equal(await narrow.getByRole('status').textContent(), 'Solution 1 of 92');
});

test('where reduced motion is preferred, autoplay waits for Play', async (t) => {
  const page = await openHost(t, '');
  await page.clock.install();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<n-queens n="5" autoplay></n-queens>'),
  );
  await page.clock.runFor(3500);
  assert.equal(await page.getByRole('textbox').inputValue(), '1');
  await button(page, 'Play').click();
  await button(page, 'Pause').waitFor();
});

for (const labels of ['index', 'chess', 'none']) {
  test(`labels=${labels}: the screen reader’s cells lie on the drawn squares`, async (t) => {
    const page = await openSite(t, `#n=8&labels=${labels}`);
    const { centres } = await readCanvas(page, 8);
    for (const at of [0, 63]) {
      const { x, y, width, height } = await page.getByRole('gridcell').nth(at).boundingBox();
      assert.ok(Math.hypot(x + width / 2 - centres[at].x, y + height / 2 - centres[at].y) < 2);
    }
  });
}
