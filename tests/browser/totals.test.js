import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solutionAt } from 'nqueens-wasm';
import { published, publishedTotal } from '../api/oracle.js';
import {
  assertWorkStops,
  button,
  columns,
  enter,
  eventually,
  numberBox,
  openSite,
  shows,
} from './browser.js';

const numberOnShow = async (page) =>
  Number((await numberBox(page).inputValue()).replaceAll(',', ''));

test('at n = 16 a link, the number box, the slider and Random all jump', async (t) => {
  const page = await openSite(t, '#n=16&solution=10000000');
  await shows(page, await solutionAt(16, 9_999_999));
  assert.ok(await page.getByText('of 14,772,512').first().isVisible());

  await enter(numberBox(page), '1,234,567');
  await shows(page, await solutionAt(16, 1_234_566));
  await page.getByRole('slider').fill('7000000');
  await shows(page, await solutionAt(16, 6_999_999));

  await button(page, 'Random solution').click();
  await eventually(async () => (await numberOnShow(page)) === 7_000_000, false);
  await shows(page, await solutionAt(16, (await numberOnShow(page)) - 1));
});

test('from 17 to 27 the total is labelled as published, and counted only on request', async (t) => {
  const page = await openSite(t);
  for (let n = 17; n <= 27; n++) {
    await page.locator('n-queens').evaluate((board, n) => Object.assign(board, { n }), n);
    const total = BigInt(published.totals.values[n]).toLocaleString('en');
    await page.getByText(`of ${total}`, { exact: true }).waitFor();
    assert.ok(await page.getByText('Published total: OEIS A000170.').isVisible());
    assert.equal(await button(page, 'Count it here').count(), n <= 20 ? 1 : 0);
  }
});

test('from 28 the page says that no total is known', async (t) => {
  const page = await openSite(t, '#n=28');
  await page.getByText('No total is known for this size.').waitFor();
  assert.equal(await button(page, 'Count it here').count(), 0);
});

test('a count that was asked for opens up the slider', async (t) => {
  const page = await openSite(t, '#n=17');
  assert.ok(await page.getByRole('slider').isDisabled());
  await button(page, 'Count it here').click();
  await page.getByText(/^Counted here in [\d.]+ s\. This matches OEIS A000170\.$/).waitFor();
  await page.getByRole('slider').fill(`${publishedTotal(17)}`);
  await shows(
    page,
    published.first.values[17].map((col) => 16 - col),
  );
});

test('during a count, stepping works, the time left shows, and Cancel stops it', async (t) => {
  const page = await openSite(t, '#n=20');
  await button(page, 'Count it here').click();
  await page.getByText(/^about .* left$/).waitFor();
  await button(page, 'Next solution').click();
  await shows(page, await solutionAt(20, 1));
  assert.ok(await page.getByRole('progressbar', { name: 'Counting' }).isVisible());

  await button(page, 'Cancel').click();
  await assertWorkStops(page);
  assert.ok(await button(page, 'Count it here').isVisible());
  assert.deepEqual(await columns(page), await solutionAt(20, 1));
});

test('a far jump on an uncounted board counts first', async (t) => {
  const page = await openSite(t, '#n=17&solution=50000000');
  await shows(page, await solutionAt(17, 49_999_999));
});
