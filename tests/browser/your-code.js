// The controls of the debug mode, as the tests press them.

import { button, eventually, openSite } from './browser.js';

export const editor = (page) => page.getByRole('textbox', { name: /^Your (program|log)$/ });
export const languageMenu = (page) => page.getByRole('combobox', { name: 'Language', exact: true });
export const programOf = (page) => page.locator('n-queens').evaluate((board) => board.program);
export const queensOf = (page) => page.locator('n-queens').evaluate((board) => board.queens);
export const textOf = async (page, selector) =>
  (await page.locator(selector).innerText()).replace(/\s+/g, ' ').trim();

export async function openEditor(t, options) {
  const page = await openSite(t, '#mode=debug', options);
  await editor(page).waitFor();
  return page;
}

/** Over whatever the editor holds. */
export async function paste(page, text) {
  await editor(page).press('ControlOrMeta+a');
  await editor(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** Presses Run, and gives the verdict or the reason why there is none. */
export async function run(page) {
  await button(page, 'Run').click();
  await button(page, 'Stop').waitFor({ state: 'detached' });
  const outcome = '.program .error, .diagnosis:not(.stale)';
  await eventually(async () => (await page.locator(outcome).count()) > 0, true);
  return textOf(page, `${outcome} >> nth=-1`);
}

export async function verdictOn(page, text) {
  await paste(page, text);
  return run(page);
}

/** What `run()` gives, with the size and the queens on which the element then rests. */
export const diagnose = (page, { language, source }, n) =>
  page.locator('n-queens').evaluate(
    async (board, [code, program, n]) => {
      Object.assign(board, { n, code, program });
      return { ...(await board.run()), n: board.n, queens: board.queens };
    },
    [language, source, n],
  );
