import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  command,
  eventually,
  hashOf,
  NEWCOMER,
  newPage,
  openSite,
  PHONE,
  says,
  siteUrl,
} from './browser.js';

const STATES = [
  'n=9&solution=3&pinned=0,0&show=heat&labels=chess&theme=dark',
  'n=6&mode=search&algorithm=bitmask&step=40&code=cpp&show=compare',
  'n=8&mode=play&pinned=4,1&placed=0,0&show=attacks',
  `mode=check&solution=2&show=missing&answer=${encodeURIComponent('"<b>&amp;\n0 2 4 1 3')}`,
];

const inDialog = (page, name) => button(page.getByRole('dialog'), name);

async function snippet(page, kind) {
  await inDialog(page, kind).click();
  return page.locator('dialog pre').textContent();
}

/** What a board shows: its queens, its words, its switches and its text. */
const stateOf = (frame) =>
  frame.locator('n-queens').evaluate((board) => {
    const all = (selector) => [...(board.shadowRoot?.querySelectorAll(`.body ${selector}`) ?? [])];
    const pressed = all('.side [aria-pressed=true]:not(.puzzle .tabs *)').map(
      (button) => button.textContent,
    );
    const words = all('.captions')[0]?.textContent.replace(/\s+/g, ' ');
    return [
      board.queens,
      words,
      pressed,
      all('textarea')[0]?.value,
      board.labels,
      board.theme === 'dark',
    ];
  });

/** The site under a name that is not local. Nothing leaves the machine: each request is answered here. */
async function hosted(t, link) {
  const page = await newPage(t);
  await page.route('https://school.example/**', async (route) => {
    const path = new URL(route.request().url()).pathname.replace('/queens/', '');
    const response = await fetch(siteUrl(path));
    await route.fulfill({
      body: Buffer.from(await response.arrayBuffer()),
      contentType: response.headers.get('content-type'),
    });
  });
  await page.goto(`https://school.example/queens/${link}`);
  return page;
}

test('the link, the iframe, the script and the preview all show what is on screen', async (t) => {
  for (const state of STATES) {
    const page = await hosted(t, `#${state}`);
    await eventually(() => page.locator('.searching').count(), 0);
    await button(page, 'Share').click();
    if (state.includes('play')) await inDialog(page, 'Challenge only, locked').click();
    const link = await snippet(page, 'Link');
    // An embed starts as the board alone.
    await inDialog(page, 'Iframe').click();
    const missingPanel = page.locator('.embedding [aria-pressed=false]').first();
    while (await missingPanel.count()) await missingPanel.click();
    const [iframe, script] = [await snippet(page, 'Iframe'), await snippet(page, 'Live board')];
    const shown = await stateOf(page);
    assert.equal(await page.getByText('other people cannot open it').count(), 0);
    await eventually(() => stateOf(page.frameLocator('iframe')), shown);

    await page.goto('about:blank');
    await page.goto(link);
    await eventually(() => stateOf(page), shown);
    for (const body of [iframe, script]) {
      await page.route('**/lesson', (route) => route.fulfill({ body, contentType: 'text/html' }));
      await page.goto('https://school.example/lesson');
      await eventually(() => stateOf(body === iframe ? page.frameLocator('iframe') : page), shown);
    }
  }
});

test('the choice of panels changes the snippets and the preview, not the page', async (t) => {
  const page = await openSite(t, '#n=6&mode=search&step=5');
  await button(page, 'Share').click();
  await inDialog(page, 'Link').waitFor();
  assert.deepEqual(await page.locator('dialog .tabs button').allTextContents(), [
    'Link',
    'Picture',
    'Live board',
    'Iframe',
    'Lesson step',
    'Link in text',
  ]);
  assert.match(await snippet(page, 'Iframe'), /step=5&amp;theme=light&amp;embed" width="400"/);
  const framed = page.frameLocator('iframe').locator('html');
  await page.frameLocator('iframe').locator('.transport').waitFor();
  assert.ok(await framed.evaluate(({ scrollHeight }) => scrollHeight <= innerHeight));
  await inDialog(page, 'Tree').click();
  assert.match(
    await snippet(page, 'Live board'),
    /^<script type="module" src="nqueens-module.js" .*\n<n-queens n="6" mode="search" algorithm="flags" step="5" panels="tree"><svg.*<\/n-queens>$/,
  );
  await eventually(
    () => page.frameLocator('iframe').getByRole('heading').allTextContents(),
    ['Search tree'],
  );
  assert.doesNotMatch(await hashOf(page), /panels/);

  await inDialog(page, 'Close').click();
  await button(page, 'Share').click();
  assert.match(await page.locator('dialog pre').textContent(), /panels="tree"/);
});

test('a local copy says that other people cannot open it, and how to make it', async (t) => {
  const page = await newPage(t);
  for (const url of [siteUrl(), new URL('../../index.html', import.meta.url).href]) {
    await page.goto(url);
    await button(page, 'Share').click();
    await says(page, /other people cannot open it.*npm run build.*dist\/site/);
  }
});

test('a challenge is shared alone and locked, and then offers no way out', async (t) => {
  const teacher = await openSite(t, '#n=6&mode=play&pinned=0,1&placed=1,3+2,5');
  await button(teacher, 'Share').click();
  assert.equal(
    await snippet(teacher, 'Link'),
    siteUrl('#n=6&mode=play&pinned=0,1&hints=off&locked'),
  );
  await inDialog(teacher, 'Allow hints').click();
  const link = await snippet(teacher, 'Link');
  assert.equal(link, siteUrl('#n=6&mode=play&pinned=0,1&locked'));

  const student = await openSite(t, `${new URL(link).hash}&show=heat`);
  await says(student, '1 solution remains');
  assert.deepEqual(
    await student
      .getByRole('button')
      .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent)),
    ['Share', 'More', 'Undo', 'Redo', 'Pencil crosses', 'Clear', 'Hint', 'Shade attacked squares'],
  );
  assert.equal(await student.locator('.scale').count(), 0);
});

test('a link ends in no punctuation, and leaves a foreign query as it is', async (t) => {
  const page = await openSite(t, '?course=a%20b,c#mode=check');
  await page.getByRole('textbox', { name: 'Your answer' }).fill('Q..\n..Q\n.Q.');
  await eventually(
    () => page.url(),
    siteUrl('?course=a%20b,c#mode=check&answer=Q..%0A..Q%0A.Q%2E'),
  );
});

test('Share keeps the open card, and forgets another mode’s choice of panels', async (t) => {
  const page = await openSite(t, '', PHONE);
  await command(page, 'Share');
  await inDialog(page, 'Board only').click();
  await page.keyboard.press('Escape');
  await page.getByRole('combobox', { name: 'Mode' }).selectOption('search');
  await button(page, 'Tree').click();
  await command(page, 'Share');
  const link = new URL(await snippet(page, 'Link')).hash;
  const other = await openSite(t, link, { ...PHONE, ...NEWCOMER });
  assert.equal(await button(other, 'Tree').getAttribute('aria-pressed'), 'true');
});
