// An author's lesson, and ours on the page. tests/state checks what ours say.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  columns,
  command,
  eventually,
  hashOf,
  nextFrames,
  openHost,
  openSite,
  PHONE,
  says,
  shows,
  squaresOf,
} from './browser.js';

const LESSON = `<n-queens id="four" labels="chess">
  <section slot="step" data-board="n=4&mode=search&step=8&marks=a2+b2&caption=<b>Stuck</b>">One</section>
  <section slot="step">Two, with <a href="#four" data-board="n=6&solution=2">a link</a></section>
  <section slot="step" data-board="n=4&mode=search&step=26&show=predict&panels=tree&labels=one">Three</section>
  <section slot="step" data-board="n=4&mode=play&pinned=0,1&locked">Four</section>
  <p>Fallback</p>
</n-queens>
<n-queens id="other"></n-queens>
<a href="#other" data-board="n=5&solution=3">elsewhere</a>`;

const visible = async (page) => {
  const children = await page.locator('#four > :is([slot], p)').all();
  const texts = children.map(async (each) => ((await each.isVisible()) ? each.textContent() : []));
  return (await Promise.all(texts)).flat().map((text) => text.split(',')[0]);
};
const isOn = (page, step) => eventually(() => visible(page), [step]);
const queensOf = (board) => board.evaluate(({ queens }) => queens.map(([, col]) => col));

test('buttons, keys and a clicker move through an author’s steps, and the reader’s work stays', async (t) => {
  const page = await openHost(t, LESSON);
  const board = page.locator('#four');
  const stands = (expected) => eventually(() => queensOf(board), expected);
  await isOn(page, 'One');
  await stands([0, 2]);
  await button(page, 'Next').click();
  await isOn(page, 'Two');
  await stands([0, 2]);
  await page.keyboard.press('ArrowRight');
  await isOn(page, 'Three');
  await says(page, 'What happens next?');
  await page.keyboard.press('PageDown');
  await isOn(page, 'Four');
  const settings = () => board.evaluate(({ labels, panels, lesson }) => [labels, panels, lesson]);
  assert.deepEqual(await settings(), ['chess', '', '4']);

  await page.evaluate(() => document.getElementById('other').remove());
  await page.mouse.click(...(await squaresOf(page, 4))(1, 3));
  await stands([1, 3]);
  await page.keyboard.press('PageUp');
  await isOn(page, 'Three');
  await page.mouse.click(...(await squaresOf(page, 4))(2, 0));
  await stands([1, 3, 0]);
  await board.evaluate((board) => board.next());
  await stands([1, 3]);
  await board.evaluate((board) => board.setAttribute('lesson', '2'));
  await isOn(page, 'Two');
  await stands([0, 2]);
});

test('marks and the caption are shown and spoken, as text, while their board is', async (t) => {
  const page = await openHost(t, LESSON);
  const board = page.locator('#four');
  const marked = () => board.getByRole('gridcell', { name: 'marked' }).allTextContents();
  const sentence = () => board.locator('.sentence:visible').allTextContents();
  await eventually(marked, ['a2: empty, marked', 'b2: empty, marked']);
  assert.deepEqual(await sentence(), ['<b>Stuck</b>']);
  assert.equal(await board.getByRole('status').textContent(), '<b>Stuck</b>');
  await button(board, 'Next step').click();
  await eventually(marked, []);
  assert.match(`${await sentence()}`, /is removed/);
  await button(board, 'Previous step').click();
  await eventually(sentence, ['<b>Stuck</b>']);
});

test('a link in the prose sets the board that it names, and steps may come and go', async (t) => {
  const page = await openHost(t, LESSON);
  await page.getByText('elsewhere').click();
  await eventually(() => queensOf(page.locator('#other')), [1, 3, 0, 2, 4]);
  await button(page, 'Next').click();
  await page.getByText('a link').press('Enter');
  await eventually(() => queensOf(page.locator('#four')), [2, 5, 1, 4, 0, 3]);
  assert.equal(await hashOf(page), '');
  await button(page, 'Show this step’s board again').click();
  await eventually(() => queensOf(page.locator('#four')), [0, 2]);

  await page.getByText('One').evaluate((step) => step.remove());
  await isOn(page, 'Three');
  await page.getByText('Three').evaluate((step) => step.setAttribute('data-board', 'n=99&step=3'));
  await says(page, '“step” is not used in solutions mode');
  await says(page, 'n must be a whole number from 1 to 32');
});

test('what Share writes as a step and as a link shows the same board', async (t) => {
  const page = await openSite(t, '#n=6&mode=search&algorithm=forward&step=7&marks=0,0');
  const before = await columns(page);
  await command(page, 'Share');
  const snippetOf = async (kind) => {
    await button(page, kind).click();
    return page.locator('dialog pre').textContent();
  };
  const [step, link] = [await snippetOf('Lesson step'), await snippetOf('Link in text')];
  assert.match(step, /data-board="n=6&mode=search&algorithm=forward&step=7&marks=0,0"/);
  await shows(await openHost(t, `<n-queens>${step}</n-queens>`), before);
  const article = await openHost(t, `<n-queens id="queens"></n-queens>${link}`);
  await article.getByText('Your words').click();
  await shows(article, before);
});

test('our lesson has a link, survives a reload, and Back returns to the user’s own board', async (t) => {
  const page = await openSite(t, '#n=6&mode=play&placed=0,1');
  await command(page, 'Lessons');
  await page.getByRole('button', { name: 'Backtracking is a recipe' }).click();
  await eventually(() => hashOf(page), '#lesson=recipe');
  await page.locator('.app:focus').waitFor();
  for (const _ of [2, 3, 4]) await page.keyboard.press('PageDown');
  await eventually(() => hashOf(page), '#lesson=recipe/4');
  await page.reload();
  await says(page, '4 of 6');
  await shows(page, [0, 2]);
  await page.goBack();
  await eventually(() => hashOf(page), '#n=6&mode=play&placed=0,1');
  await shows(page, [1]);
  await page.goForward();
  await says(page, '4 of 6');
  await button(page, 'Exit the lesson').click();
  await shows(page, [1]);
});

test('the lesson on debugging gets the diagnoses that it speaks of, and keeps a mended program', async (t) => {
  const page = await openSite(t, '#lesson=debugging/2');
  const board = page.locator('n-queens');
  const run = () => board.evaluate((board) => board.run());
  const mend = (...change) =>
    board.evaluate(
      (board, change) => board.setAttribute('program', board.program.replace(...change)),
      change,
    );
  const { kind, variable } = (await run()).fault;
  assert.deepEqual([kind, variable], ['not-undone', 'rising']);
  await mend('= false', '= rising[up] = false');
  await page.reload();
  assert.equal((await run()).correct, true);
  for (const _ of [3, 4]) await button(page, 'Next').click();
  assert.equal((await run()).fault.line, 4);
  await mend('push(queens)', 'push([...queens])');
  assert.equal((await run()).correct, true);
});

test('on a phone, every step has its words, Next and its board on one screen', async (t) => {
  const page = await openSite(t, '#lesson=recipe', PHONE);
  await command(page, 'Lessons');
  const lessons = page.locator('dialog li button');
  const count = await lessons.count();
  for (let at = 0; at < count; at++) {
    await lessons.nth(at).click();
    for (let isOver = false; !isOver; await page.locator('.lesson .primary').tap()) {
      await nextFrames(page);
      const step = await page.locator('.app').evaluate((app) => {
        const [pages, canvas] = ['.pages', 'canvas'].map((part) => app.querySelector(part));
        return {
          fits: pages.scrollHeight <= pages.clientHeight + 1,
          hasBoard: canvas.getBoundingClientRect().bottom < innerHeight,
          isNarrow: document.documentElement.scrollWidth <= innerWidth,
          notices: app.querySelectorAll('.notice').length,
        };
      });
      assert.deepEqual(step, { fits: true, hasBoard: true, isNarrow: true, notices: 0 });
      isOver = await button(page, 'More lessons').isVisible();
    }
  }
});
