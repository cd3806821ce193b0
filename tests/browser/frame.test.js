// The header, and how the board, its words and the cards share a screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  command,
  enter,
  eventually,
  follow,
  hashOf,
  newPage,
  nextFrames,
  openHost,
  openSite,
  PHONE,
  says,
  sizeBox,
} from './browser.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

/** Those of the parts that are not whole within the window, or that something lies over. */
async function outOfSight(page, selector) {
  await nextFrames(page);
  return page.locator(selector).evaluateAll((parts) =>
    parts
      .filter((part) => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        const over = part.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return top < 0 || bottom > innerHeight + 1 || right > innerWidth || !part.contains(over);
      })
      .map((part) => part.outerHTML.slice(0, 80)),
  );
}

test('the board, its sentence, the transport and each card are together on a projector', async (t) => {
  const page = await openSite(t, '#mode=search&step=27', {
    viewport: { width: 1024, height: 640 },
  });
  for (const [tab, point] of Object.entries({
    Variables: '.cell.failed',
    Tree: '.plot > svg',
    Code: '.line[aria-current=true]',
  })) {
    await button(page, tab).click();
    await page.locator(point).waitFor();
    assert.deepEqual(await outOfSight(page, 'canvas, .sentence, .transport, .deck'), [], tab);
    assert.deepEqual(await outOfSight(page, point), [], tab);
  }
  const size = await page.locator('.code code').evaluate((code) => getComputedStyle(code).fontSize);
  assert.ok(Number.parseFloat(size) >= 13, size);
});

const NARROW_SCREENS = {
  'a phone': (t) => openSite(t, '#mode=search&step=27', SMALL_PHONE),
  'an article’s column': (t) =>
    openHost(
      t,
      '<div style="width: 700px"><n-queens mode="search" step="27" panels="all"></n-queens></div>',
      { viewport: { width: 1280, height: 640 } },
    ),
};

for (const [screen, open] of Object.entries(NARROW_SCREENS)) {
  test(`the board, its sentence, the marked line and the transport are together on ${screen}`, async (t) => {
    const page = await open(t);
    for (let step = 0; step < 4; step++) {
      await button(page, 'Next step').click();
      assert.deepEqual(await outOfSight(page, 'canvas, .sentence, .marked-line, .transport'), []);
      const marked = await page.locator('.line[aria-current=true]').first().textContent();
      assert.equal(await page.locator('.marked-line').textContent(), marked.trim());
    }
  });
}

test('on a phone, no card has a small scrolling box', async (t) => {
  const page = await newPage(t, SMALL_PHONE);
  const smallScrollers = () =>
    page.locator('.side *').evaluateAll((parts) =>
      parts
        .filter((part) => /auto|scroll/.test(getComputedStyle(part).overflowY))
        .filter((part) => part.scrollHeight > part.clientHeight + 1 && part.clientHeight < 400)
        .map((part) => part.outerHTML.slice(0, 80)),
    );
  for (const link of [
    'n=8',
    'mode=search&step=27',
    'mode=search&show=compare',
    'mode=local&method=genetic',
    'mode=play',
    'mode=check&answer=0+1+2+3',
    ...['diagonals/5', 'find-the-bug/5', 'call-stack/3', 'costs/5'].map((step) => `lesson=${step}`),
  ]) {
    await follow(page, `#${link}`);
    await nextFrames(page);
    assert.deepEqual(await smallScrollers(), [], link);
    const tabs = await page.locator('.deck > .tabs button').all();
    assert.ok(tabs.length === 0 || !link.startsWith('lesson'), `${link} hides a card`);
    for (const tab of tabs) {
      await tab.tap();
      await nextFrames(page);
      assert.deepEqual(await smallScrollers(), [], link);
    }
  }
});

test('a phone starts with the puzzle’s sentence, and shows no keys', async (t) => {
  const page = await openSite(t, '', SMALL_PHONE);
  const top = async (part) => (await part.boundingBox()).y;
  assert.ok((await top(page.getByText('Place 8 queens'))) < (await top(page.locator('canvas'))));
  await button(page, 'More').tap();
  assert.deepEqual(await page.locator('.more-dialog > button').allTextContents(), [
    'Lessons',
    'Export',
    'Share',
    'Language',
    'Full screen',
  ]);
  await button(page, 'Share').tap();
  await page.getByRole('dialog', { name: 'Share' }).waitFor();
  await eventually(() => page.evaluate(() => history.state.dialog), 'share');
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await says(page, 'Place 8 queens');
});

test('the modes are tabs where they fit, and otherwise a menu in a header of one row', async (t) => {
  const page = await openSite(t, '');
  const menu = page.getByRole('combobox', { name: 'Mode' });
  await button(page, 'Backtracking mode').waitFor();
  assert.equal(await menu.count(), 0);
  await page.setViewportSize({ width: 320, height: 568 });
  await menu.selectOption({ label: 'Backtracking' });
  await eventually(() => hashOf(page), '#n=4&mode=search&algorithm=flags&step=0');
  assert.equal(await button(page, 'Backtracking mode').count(), 0);
  assert.ok((await page.locator('.header').boundingBox()).height < 60);
});

test('the open card survives a reload, and Compare’s is in the link', async (t) => {
  const page = await openSite(t, '#mode=search', SMALL_PHONE);
  await button(page, 'Compare').tap();
  await eventually(() => hashOf(page), '#n=8&mode=search&algorithm=flags&step=0&show=compare');
  await button(page, 'Compare').tap();
  await button(page, 'Tree').tap();
  await eventually(() => hashOf(page), '#n=8&mode=search&algorithm=flags&step=0');
  await page.reload();
  await page.getByRole('img', { name: 'Search tree' }).waitFor();
});

test('Full screen fills the screen with an embedded board, and Space then plays', async (t) => {
  const page = await openHost(t, '<div style="width: 500px"><n-queens panels="size"></div>');
  const width = async () => (await page.locator('n-queens').boundingBox()).width;
  await command(page, 'Full screen');
  await eventually(width, 1366);
  await button(page, 'Exit full screen').waitFor();
  await page.keyboard.press('Space');
  await button(page, 'Pause').waitFor();
  await command(page, 'Exit full screen');
  await eventually(width, 500);
});

test('a bad size is named within sight on a low phone', async (t) => {
  const page = await openSite(t, '', { ...PHONE, viewport: { width: 375, height: 553 } });
  await enter(sizeBox(page), '33');
  await page.getByRole('alert').waitFor();
  assert.deepEqual(await outOfSight(page, '[role=alert]'), []);
});

test('a new challenge’s board is in sight on a phone', async (t) => {
  const page = await openSite(t, '#mode=play', SMALL_PHONE);
  await button(page, 'New challenge').tap();
  await says(page, '1 solution remains');
  await eventually(() => outOfSight(page, 'canvas'), []);
});

test('the marked line stays in sight after a resize', async (t) => {
  const page = await openSite(t, '#mode=search&step=24&panels=code');
  await page.setViewportSize({ width: 900, height: 500 });
  await eventually(() => outOfSight(page, '.line[aria-current=true]'), []);
});

test('no caption or name is cut off', async (t) => {
  const isCut = (part) => part.scrollWidth > part.clientWidth;
  const framed = await openSite(t, '#n=14&embed', { viewport: { width: 480, height: 600 } });
  await says(framed, '45,752 fundamental');
  assert.deepEqual(await outOfSight(framed, '.note span'), []);
  assert.equal(await framed.locator('.note').evaluate(isCut), false);

  const page = await openSite(t, '#panels=images', { viewport: { width: 1280, height: 800 } });
  assert.equal(await page.getByText('Upside down').evaluate(isCut), false);

  const shared = await openSite(t, '#panels=all&embed', { viewport: { width: 1100, height: 700 } });
  await button(shared, 'Text').click();
  assert.deepEqual(await outOfSight(shared, '.text pre'), []);
});

test('words that a browser has translated go on following the board', async (t) => {
  const page = await openSite(t, '#mode=search');
  await page.locator('.sentence').evaluate((sentence) => {
    const walker = document.createTreeWalker(sentence, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
  await button(page, 'Next step').click();
  await eventually(
    () => page.locator('.sentence').textContent(),
    'Row 0, column 0 is safe, so a queen goes there.',
  );
});
