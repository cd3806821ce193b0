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
  readCanvas,
  says,
  siteUrl,
} from './browser.js';

const positions = (page) =>
  page
    .locator('.position')
    .evaluateAll((all) => all.map((each) => each.textContent.trim().replace(/\s+/g, ' ')));
const say = (page, ...expected) => eventually(() => positions(page), expected);
const [ENGLISH, SPANISH] = ['Solution of 92', 'Solución de 92'];

test('the page follows the browser, then its menu, and a link’s key over both', async (t) => {
  const page = await openSite(t, '', { locale: 'es-MX' });
  await say(page, SPANISH);
  assert.equal(await page.locator('html').getAttribute('lang'), 'es');
  await command(page, 'Idioma');
  await button(page, '中文').click();
  await button(page, '回溯模式').waitFor();
  await eventually(() => hashOf(page), '#n=8&solution=1&lang=zh');
  assert.match(await page.title(), /皇后/);
  assert.match(await page.getByRole('status').textContent(), /解/);

  const later = await page.context().newPage();
  await follow(later, '#n=99');
  assert.match(await later.getByRole('alert').textContent(), /整数/);
  await follow(later, '#lang=en');
  await say(later, ENGLISH);
  await later.goto('about:blank');
  await follow(later, '#embed');
  await say(later, ENGLISH);
});

test('an inherited lang fetches nothing, and counts once the author has loaded its script', async (t) => {
  const page = await openHost(
    t,
    '<main lang="es-AR"><n-queens></n-queens><p lang="fr"><n-queens></n-queens>',
  );
  await say(page, ENGLISH, ENGLISH);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').length);
  assert.deepEqual([fetched, await page.getByRole('alert').count()], [1, 0]);
  await page.addScriptTag({ url: 'dist/nqueens-es.js' });
  await say(page, SPANISH, ENGLISH);
  await page.locator('main > p').evaluate((part) => part.removeAttribute('lang'));
  await say(page, SPANISH, SPANISH);
});

test('an element’s own lang fetches its script, or names the file to copy', async (t) => {
  const page = await openHost(t, '<n-queens lang="es"></n-queens>');
  await say(page, SPANISH);
  await page.route('**/nqueens-zh.js', (route) => route.fulfill({ status: 404 }));
  await page.locator('n-queens').evaluate((board) => board.setAttribute('lang', 'zh-CN'));
  await says(page, `copy nqueens-zh.js to ${siteUrl('dist/nqueens-zh.js')}`);
  await say(page, ENGLISH);
});

test('an author overrides messages or brings a language, and a faulty one gives way to English', async (t) => {
  const catalogues = [
    { lang: 'es', messages: '\n    solutions-next = Otra\n  ' },
    { lang: 'fr', messages: 'solutions-next = Suivante\nsolutions-last = { $nothing }\n}{' },
    { lang: 'not a tag', messages: '' },
    null,
  ];
  const page = await openHost(
    t,
    `<script>(window.NQueensCatalogues ??= []).push(...${JSON.stringify(catalogues)})</script>
    <n-queens lang="es"></n-queens><n-queens lang="fr"></n-queens>`,
  );
  await say(page, SPANISH, ENGLISH);
  for (const name of ['Otra', 'Suivante', 'Last solution']) await button(page, name).waitFor();
});

test('a right-to-left host mirrors neither board nor code, and its own words keep their direction', async (t) => {
  const step = '<p slot="step" data-board="n=4&mode=search&step=1&panels=code">خطوة.</p>';
  const page = await openHost(t, `<div dir="rtl" lang="ar"><n-queens>${step}</n-queens></div>`);
  const directionOf = (part) =>
    page.locator(part).evaluate((each) => getComputedStyle(each).direction);
  assert.deepEqual([await directionOf('pre'), await directionOf('[slot=step]')], ['ltr', 'rtl']);
  assert.deepEqual((await readCanvas(page, 4)).queens, [[0, 0]]);
});

for (const lang of ['es', 'zh']) {
  test(`${lang}: each mode fits a phone, without a word of English`, async (t) => {
    const page = await newPage(t, PHONE);
    const warnings = [];
    page.on(
      'console',
      (message) => message.text().includes('n-queens:') && warnings.push(message.text()),
    );
    for (const link of [
      'mode=solutions',
      'mode=search&step=27',
      'mode=search&show=predict',
      'mode=local&method=annealing&step=9',
      'mode=debug',
      'mode=check&answer=0+1+2+3',
      'mode=play&placed=0,0+1,1',
      'lesson=costs/4',
    ]) {
      await follow(page, `#${link}&lang=${lang}`);
      await page.locator(`.app[lang=${lang}]`).waitFor();
      await nextFrames(page);
      const { words, cut, rowsOfTabs } = await page.locator('.app').evaluate((app) => {
        const buttons = [...app.querySelectorAll('.bar button, .header > * > button')];
        const isCut = (each) =>
          each.scrollWidth > each.clientWidth + 1 ||
          each.getBoundingClientRect().right > innerWidth;
        const labels = [...app.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
        const texts = [...app.querySelectorAll('p, h2, button, option')].map(
          (each) => each.textContent,
        );
        const tabs = [...app.querySelectorAll('.deck > .tabs button')];
        return {
          rowsOfTabs: new Set(tabs.map((each) => each.offsetTop)).size,
          words: `${[...labels, ...texts]}`,
          cut: buttons.filter(isCut).map((each) => each.outerHTML),
        };
      });
      assert.deepEqual(cut, [], link);
      assert.ok(rowsOfTabs <= 1, link);
      assert.doesNotMatch(words, /\b(the|of|and|queens?|board|step)\b/i, link);
    }
    assert.deepEqual(warnings, []);
  });
}

for (const [locale, last] of [
  ['es-ES', '17.868'],
  ['es-MX', '17,868'],
]) {
  test(`${locale}: a number box takes the numbers that the page writes`, async (t) => {
    const page = await openSite(t, '#n=8&mode=search&step=17867', { locale });
    await says(page, `de ${last}`);
    const box = page.locator('.position input');
    await box.press('ArrowUp');
    assert.equal(await box.inputValue(), last);
    await enter(box, last.replace('868', '000'));
    await eventually(async () => /step=17000/.test(await hashOf(page)), true);
  });
}

test('Share’s link has the language that was chosen on an earlier visit', async (t) => {
  const page = await openSite(t, '');
  await command(page, 'Language');
  await button(page, 'Español').click();
  await say(page, SPANISH);
  const later = await page.context().newPage();
  await follow(later, '');
  await button(later, 'Compartir').click();
  assert.match(await later.locator('dialog pre').textContent(), /lang=es/);
});

test('choosing a language again repeats a failed download', async (t) => {
  const page = await openSite(t, '');
  await page.route(/nqueens-es/, (route) => route.abort(), { times: 1 });
  await command(page, 'Language');
  await button(page, 'Español').click();
  await says(page, 'nqueens-es.js');
  await command(page, 'Language');
  await button(page, 'Español').click();
  await say(page, SPANISH);
  assert.equal(await page.getByText('nqueens-es.js').count(), 0);
});
