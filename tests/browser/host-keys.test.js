// Hosts with keyboard shortcuts of their own.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answerBox, button, openHost, sizeBox } from './browser.js';
import { markup, SCENES } from './host-boards.js';

/** Shortcut libraries listen to any of the three events. */
async function openListeningHost(t, body) {
  const page = await openHost(t, body);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup']) {
      addEventListener(type, ({ key, defaultPrevented }) =>
        window.heard.push(`${type} ${key}${defaultPrevented ? ' prevented' : ''}`),
      );
    }
  });
  return page;
}

const takeHeard = (page) => page.evaluate(() => window.heard.splice(0));
const stateOf = (page) =>
  page.locator('n-queens').evaluate((board) => JSON.stringify([board.outerHTML, board.queens]));

const STEPPING = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'PageDown', 'PageUp', 'Space'];
const HANDLED = {
  solutions: [...STEPPING, 'Home', 'End'],
  search: [...STEPPING, 'Home', 'End'],
  check: [...STEPPING, 'Home', 'End'],
  play: [...STEPPING, 'Enter', 'z', 'y', 'h'],
};

for (const { settings } of SCENES) {
  const { mode } = settings;
  const board = markup({ ...settings, panels: 'all' });

  test(`${mode}: handled and typed keys stop at the element, and others pass`, async (t) => {
    const page = await openListeningHost(t, board);
    await page.locator('canvas').focus();
    for (const key of HANDLED[mode]) await page.keyboard.press(key);
    assert.deepEqual(await takeHeard(page), []);
    await page.keyboard.press('s');
    assert.deepEqual(await takeHeard(page), ['keydown s', 'keypress s', 'keyup s']);

    if (mode === 'check') {
      await answerBox(page).selectText();
      await page.keyboard.type('s/?f 9\n');
      assert.equal(await answerBox(page).inputValue(), 's/?f 9\n');
      return assert.deepEqual(await takeHeard(page), []);
    }
    await sizeBox(page).selectText();
    await page.keyboard.type('s/?f 9');
    assert.equal(await sizeBox(page).inputValue(), 's/?f 9');
    await page.keyboard.press('Escape');
    await button(page, 'Larger board').press('Enter');
    await button(page, 'Larger board').press('Space');
    assert.equal(await sizeBox(page).inputValue(), '10');
    assert.deepEqual(await takeHeard(page), []);
  });

  test(`${mode}: unfocused, the element touches no key`, async (t) => {
    const page = await openListeningHost(t, `<input id="own">${board}`);
    const before = await stateOf(page);
    assert.ok(await page.evaluate(() => document.activeElement === document.body));
    for (const focus of [
      () => page.locator('canvas').hover(),
      () => page.locator('#own').focus(),
    ]) {
      await focus();
      for (const key of HANDLED[mode]) await page.keyboard.press(key);
      const downs = (await takeHeard(page)).filter((heard) => heard.startsWith('keydown'));
      assert.deepEqual(
        downs,
        HANDLED[mode].map((key) => `keydown ${key.replace('Space', ' ')}`),
      );
    }
    assert.equal(await stateOf(page), before);
  });
}

test('a letter that picks from a list stops at the element', async (t) => {
  const page = await openListeningHost(t, markup({ mode: 'search', panels: 'tools' }));
  const list = page.getByRole('combobox', { name: 'Algorithm' });
  await list.press('b');
  assert.equal(await list.inputValue(), 'bitmask');
  assert.deepEqual(await takeHeard(page), []);
});
