// An author's lesson, and ours on the page. tests/state checks what ours say.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  columns,
  command,
  eventually,
  hashOf,
  NEWCOMER,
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

const QUIZ = `<style>button { display: block }</style><n-queens>
  <section slot="step" data-board="n=4&mode=search&step=8">What now?
    <button data-choice="wrong" data-feedback="<i>Every</i> row needs a queen.">Skip <code>row</code></button>
    <button data-choice="right" data-feedback="That is backtracking.">Remove it</button>
  </section>
  <section slot="step" data-board="n=4&mode=play&pinned=0,1&locked">Which square is safe?
    <span data-choice="right" data-square="1,3" data-feedback="Nothing attacks it."></span>
    <span data-choice="wrong" data-square="b3 b2" data-feedback="Same column."></span>
  </section>
</n-queens>`;

const collectResults = (page) =>
  page.evaluate(() => {
    window.results = [];
    document.addEventListener('result', ({ detail }) => results.push(detail));
  });
const feedback = (page) => page.locator('.feedback').innerText();

test('an author’s questions answer at once, survive a reload, and report a result', async (t) => {
  const page = await openHost(t, QUIZ, { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Skip row').click();
  await eventually(() => feedback(page), 'Not quite. <i>Every</i> row needs a queen.');
  await button(page, 'Remove it').press('Enter');
  await page.reload();
  await eventually(() => feedback(page), 'Correct. That is backtracking.');

  await collectResults(page);
  await button(page, 'Next').click();
  await says(page, 'Choose a square on the board.');
  await page.locator('.app.play').waitFor();
  await page.mouse.click(...(await squaresOf(page, 4))(1, 3));
  await says(page, 'Nothing attacks it.');
  await page.mouse.click(...(await squaresOf(page, 4))(3, 0));
  await eventually(() => feedback(page), 'Not quite. You chose row 3, column 0.');
  await page.getByRole('grid').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await eventually(() => feedback(page), 'Not quite. You chose row 1, column 1. Same column.');
  assert.deepEqual(await columns(page), [1]);

  await button(page, 'Back').click();
  await says(page, 'That is backtracking.');
  await button(page, 'Next').click();
  await button(page, 'Copy result').click();
  await button(page, 'Copied').waitFor();
  const [{ text, ...result }, ...repeated] = await page.evaluate(() => results);
  assert.deepEqual(
    [result, repeated],
    [{ kind: 'lesson', lesson: undefined, score: 1, total: 2 }, []],
  );
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);

  await page.evaluate(() => Object.assign(window, { print() {} }));
  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  assert.match(await page.locator('.paper').innerText(), /first try: 1 of 2\n.*\n\nName:/);
  assert.equal(await page.locator('canvas').isVisible(), false);
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Start again').click();
  await eventually(() => feedback(page), '');
});

test('a mistake in data-square is named', async (t) => {
  const page = await openHost(t, QUIZ.replace('1,3', '1,9').replace('<n-queens', '$& lesson="2"'));
  assert.match(await page.getByRole('alert').innerText(), /data-square.*1,9/);
});

test('a finished prediction gives a result and an event', async (t) => {
  const page = await openHost(
    t,
    '<n-queens n="4" mode="search" step="26" show="predict"></n-queens>',
  );
  await collectResults(page);
  const predict = async () => {
    await button(page, 'Backtrack').click();
    for (const square of [
      [2, 0],
      [3, 2],
    ])
      await page.mouse.click(...(await squaresOf(page, 4))(...square));
    await button(page, 'Copy result').waitFor();
  };
  await predict();
  const [{ text, ...result }] = await page.evaluate(() => results);
  assert.deepEqual(result, { kind: 'prediction', score: 1, total: 2 });
  assert.match(text, /4×4, steps 26 to 31\nMoves right on the first try: 1 of 2/);
  // A second attempt is reported too, even with the same score.
  await button(page, 'Start over').click();
  await predict();
  await eventually(() => page.evaluate(() => results.length), 2);
});

test('on a phone, a newcomer builds the solver, sees a missing undo fail, and runs the result', async (t) => {
  const page = await openSite(t, '', { ...PHONE, ...NEWCOMER });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const next = () => button(page, 'Next').tap();
  const choose = async (name) => {
    await button(page, name).tap();
    await page.locator('.feedback strong').waitFor();
  };
  await page.getByRole('button', { name: 'Learn how it’s solved' }).tap();
  await next();
  for (const name of ['Move the last queen', 'board = [["."] * n for _ in range(n)]']) {
    await choose(name);
    await next();
  }
  await says(page, 'Choose a square on the board.');
  await page.touchscreen.tap(...(await squaresOf(page, 4))(1, 3));
  await next();
  for (const name of [
    'for c in (col - d, col, col + d):',
    'board[row][col] = "Q"',
    'place(row + 1)',
  ]) {
    await choose(name);
    await next();
  }
  await choose('pass');
  await says(page, 'Solutions reached: 0');
  assert.ok((await page.locator('canvas').boundingBox()).y >= 0);
  const queens = () => page.getByRole('gridcell', { name: 'queen' }).count();
  await eventually(queens, 6);
  await page.reload();
  await eventually(queens, 6);
  await choose('board[row][col] = "."');
  await next();
  await choose('solutions.append(["".join(r) for r in board])');
  await next();
  assert.deepEqual(
    requests.filter((url) => /nqueens-(debug|python|java|c\/)/.test(url)),
    [],
  );

  await button(page, 'JavaScript').tap();
  await button(page, 'Open in the editor').tap();
  await button(page, 'Run').tap();
  await says(page, 'Correct for every n');
  await says(page, 'For n = 14 we estimate');
  await page.goBack();
  await next();
  await choose('O(nⁿ)');
  await next();
  await says(page, 'const rising = ');
  await next();
  await says(page, 'Questions right on the first try: 7 of 9');
  await page.reload();
  await button(page, 'More lessons').tap();
  const [first, second] = await page.locator('dialog li').allInnerTexts();
  assert.deepEqual([/Finished/.test(first), /Up next/.test(second)], [true, true]);
});

test('on a phone, every step shows its board, and its feedback comes into view', async (t) => {
  const page = await openSite(t, '#lesson=recipe', PHONE);
  await command(page, 'Lessons');
  const lessons = page.locator('dialog li button');
  const count = await lessons.count();
  const forward = page.locator('.lesson footer button').last();
  for (let at = 0; at < count; at++) {
    await lessons.nth(at).click();
    for (let isOver = false; !isOver; await forward.tap()) {
      await nextFrames(page);
      const choice = page.locator('.choices button').first();
      const look = (app) => {
        const isInView = (part) => {
          const { top = 0, bottom = 0 } = app.querySelector(part)?.getBoundingClientRect() ?? {};
          return top >= -1 && bottom <= innerHeight + 1;
        };
        return {
          isInView: (app.querySelector('.feedback strong')
            ? ['.feedback']
            : ['canvas', '.pages']
          ).every(isInView),
          isNarrow: document.documentElement.scrollWidth <= innerWidth,
          notices: app.querySelectorAll('.notice').length,
        };
      };
      const expected = { isInView: true, isNarrow: true, notices: 0 };
      await eventually(() => page.locator('.app').evaluate(look), expected);
      if (await choice.isVisible()) await choice.tap();
      await eventually(() => page.locator('.app').evaluate(look), expected);
      isOver = await button(page, 'More lessons').isVisible();
    }
  }
});
