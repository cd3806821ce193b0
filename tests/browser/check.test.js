import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveNQueens } from 'nqueens-wasm';
import { asRows, naiveSolutions } from '../api/oracle.js';
import {
  answerBox,
  asSquares,
  button,
  enter,
  eventually,
  hashOf,
  openChecker,
  openHost,
  openSite,
  PHONE,
  readCanvas,
  says,
  shows,
} from './browser.js';

const EIGHT = naiveSolutions(8);
const lines = (boards) => boards.map((board) => JSON.stringify(asRows(board))).join('\n');
const groups = (page) => page.locator('.groups button').allTextContents();
const queens = (page) => page.locator('n-queens').evaluate((board) => board.queens);

const selection = (page) =>
  answerBox(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

const isInView = (mark) =>
  mark.evaluate((mark) => {
    const [{ top }, editor] = [mark, mark.closest('.editor')].map((part) =>
      part.getBoundingClientRect(),
    );
    return top >= Math.max(editor.top, 0) && top < Math.min(editor.bottom, innerHeight);
  });

async function checked(t, text, options) {
  const page = await openSite(t, '#mode=check', options);
  await answerBox(page).fill(text);
  return page;
}

/** As the browser does it, without a clipboard that other tests share. */
const paste = (page, text) =>
  answerBox(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text.repeat ? text : text[0].repeat(text[1]));
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, text);

test('a student with 90 boards sees the missing two, on a phone', async (t) => {
  const page = await checked(
    t,
    lines(EIGHT.filter((_, index) => index !== 0 && index !== 60)),
    PHONE,
  );
  await says(page, 'Not a correct answer to LeetCode 51 for n = 8');
  await says(page, 'Your answer is missing solution 1 of 92.');
  await page.locator('canvas').scrollIntoViewIfNeeded();
  assert.deepEqual((await readCanvas(page, 8)).queens, asSquares(EIGHT[0]));
  await button(page, 'Next board').tap();
  await says(page, 'Your answer is missing solution 61 of 92.');
  await shows(page, EIGHT[60]);
  await button(page, 'Open in Solutions').tap();
  await eventually(() => hashOf(page), '#n=8&solution=61');
});

test('each group can be browsed', async (t) => {
  const wrong = [0, 1, 2, 3, 4, 5, 6, 7];
  const page = await checked(t, lines([EIGHT[5], wrong, EIGHT[3], EIGHT[5]]));
  await eventually(() => groups(page), ['2 correct', '1 wrong', '1 repeated', '90 missing']);
  await shows(page, wrong);
  await button(page, '1 repeated').click();
  await says(page, 'This is solution 6 of 92, which is already on line 1.');
  await button(page, 'Show line 4').click();
  await eventually(() => selection(page), lines([EIGHT[5]]));
  await button(page, '2 correct').click();
  await button(page, 'Last board').click();
  await shows(page, EIGHT[3]);
  await button(page, '90 missing').click();
  const lacking = EIGHT.filter((_, index) => index !== 3 && index !== 5);
  for (const number of [4, 5, 90]) {
    await enter(page.getByRole('textbox', { name: 'Board number' }), `${number}`);
    await shows(page, lacking[number - 1]);
  }
  await enter(page.getByRole('textbox', { name: 'Board number' }), '91');
  await says(page, 'There is no board 91: 90 boards are missing.');
});

test('one board gets its number, or its faults', async (t) => {
  const page = await checked(t, '5 1 4 6 8 2 7 3');
  await says(page, 'Valid: solution 47 of 92');
  await answerBox(page).fill('Q..Q\n....\n....\nQ...');
  await eventually(
    () => page.getByRole('listitem').allTextContents(),
    [
      'The queens on row 0, column 0 and on row 0, column 3 attack each other.',
      'The queens on row 0, column 0 and on row 3, column 0 attack each other.',
      'The queens on row 0, column 3 and on row 3, column 0 attack each other.',
      'There is no queen in rows 1 and 2.',
    ],
  );
  const { centres } = await readCanvas(page, 4);
  const colourAt = ({ x, y }) =>
    page.locator('canvas').evaluate(
      (canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return `${canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data}`;
      },
      [x, y],
    );
  // A square between each pair.
  for (const square of [1, 4, 6]) assert.equal(await colourAt(centres[square]), '187,42,32,255');
});

test('a usual bug is named', async (t) => {
  const page = await checked(t, lines(EIGHT.map(() => EIGHT[0])));
  await says(page, 'Every board is the same.');
  await answerBox(page).fill('[0,1,2,3]\n[1,3,0,2]\n[0,1,2,3]');
  await says(page, 'where row − column is equal: your test misses these');
});

test('a partial board opens in Play, and a blocked grid in Solutions', async (t) => {
  const page = await checked(t, 'letting n = 8\nletting init = [[4, 1], [3, 3]]');
  await says(page, 'A partial board');
  await button(page, 'Open in Play').click();
  await eventually(() => hashOf(page), '#n=8&mode=play&placed=3,3+4,1');
  await openChecker(page, 'Output');
  assert.match(await answerBox(page).inputValue(), /^letting/);
  await answerBox(page).fill('.*..\n....\n....\n....');
  await button(page, 'Open in Solutions').click();
  await shows(page, [2, 0, 3, 1]);
  await eventually(() => hashOf(page), '#n=4&solution=1&blocked=0,1');
});

test('the other reading is offered, and a link keeps it', async (t) => {
  const page = await checked(t, '[0, 4, 7, 5, 2, 6, 1, 3]');
  await says(page, 'given as the column of each row, counted from 0');
  await button(page, 'Swap rows and columns').click();
  await shows(page, [0, 6, 4, 7, 1, 3, 5, 2]);
  await eventually(async () => /show=transposed/.test(await hashOf(page)), true);
  await page.reload();
  await says(page, 'given as the row of each column');
  await shows(page, [0, 6, 4, 7, 1, 3, 5, 2]);
});

test('an error names the line, and the text stays as it is', async (t) => {
  const text = '<img src=x onerror="window.ran=1"><b>Mine</b>\n.Q..\n...Q\nQ..\n..Q.';
  const page = await checked(t, text);
  await says(page, 'Line 4 has 3 squares, but the others have 4.');
  assert.equal(await answerBox(page).inputValue(), text);
  assert.deepEqual(
    [await page.locator('.app img').count(), await page.evaluate(() => window.ran)],
    [0, undefined],
  );
  assert.deepEqual(await queens(page), []);
});

test('files are opened or dropped, and a damaged one names its encoding', async (t) => {
  const page = await openSite(t, '#mode=check');
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const windows1252 = (text) => Buffer.from(text, 'latin1');
  const open = async (buffer) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Open files').click(),
    ]);
    await chooser.setFiles({ name: 'out.txt', mimeType: 'text/plain', buffer });
  };
  const glyphs = (board) => asRows(board).join('\r\n').replaceAll('Q', '♛');
  for (const [buffer, board] of [
    [utf16(glyphs(EIGHT[1])), EIGHT[1]],
    [utf16(glyphs(EIGHT[2])).swap16(), EIGHT[2]],
    [Buffer.from(glyphs(EIGHT[3])), EIGHT[3]],
    [windows1252(asRows(EIGHT[4]).join('\r\n').replaceAll('.', '· ')), EIGHT[4]],
    [windows1252(`Solución número 6 (8×8):\r\n${EIGHT[5].join(' ')}`), EIGHT[5]],
  ]) {
    await open(buffer);
    await shows(page, board);
  }
  // Windows-1252 has one byte for an ellipsis, which a word processor makes of three dots.
  await open(windows1252(asRows(EIGHT[4]).join('\r\n').replaceAll('...', '\x85')));
  await says(
    page,
    /^Line \d has characters that were lost in the file's encoding; save it as UTF-8\./,
  );
  const drop = async (size) => {
    const dataTransfer = await page.evaluateHandle((size) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['2 4 1 3', new Uint8Array(size)], 'out.txt'));
      return transfer;
    }, size);
    await page.locator('canvas').dispatchEvent('drop', { dataTransfer });
  };
  await drop(0);
  await shows(page, [1, 3, 0, 2]);
  await drop(32 * 2 ** 20);
  await says(page, 'longer than the limit of 32 MB');
  assert.equal(await answerBox(page).inputValue(), '2 4 1 3');
});

test('the answer for n = 12 is checked in turns, with only its start in the box', async (t) => {
  const page = await openSite(t, '#mode=check');
  await page.evaluate(() => {
    // A clock that every look advances, so that no machine is quick enough for one turn.
    let now = performance.now();
    performance.now = () => ++now;
    window.turns = 0;
    window.MessageChannel = class extends MessageChannel {
      turn = window.turns++;
    };
  });
  await paste(page, JSON.stringify(solveNQueens(12)));
  await says(page, 'A correct answer to LeetCode 51 for n = 12');
  assert.equal((await groups(page))[0], '14,200 correct');
  assert.ok((await answerBox(page).inputValue()).length < 5000);
  assert.ok((await page.evaluate(() => window.turns)) > 0);
  assert.doesNotMatch(await hashOf(page), /answer/);
});

test('a long reading can be cancelled and taken up again', async (t) => {
  const page = await openSite(t, '#mode=check');
  // Holds back the turns between slices, so that the reading cannot end first.
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = () => {};
    window.release = () => Object.assign(MessagePort.prototype, { postMessage });
  });
  await paste(page, ['[1, 3, 0, 2]\n', 400_000]);
  await page.getByRole('progressbar').waitFor();
  await button(page, 'Cancel').click();
  await page.evaluate(() => void window.release());
  await button(page, 'Check it').click();
  await eventually(() => groups(page), ['1 correct', '0 wrong', '399,999 repeated', '1 missing']);
  await paste(page, ['[', 100_000]);
  await says(page, 'nested deeper than the limit of 32');
});

test('above n = 16 the solutions are counted only on request', async (t) => {
  const page = await checked(t, '0 2 4 1 7 10 14 6 15 13 16 3 5 8 11 9 12');
  await says(page, 'Valid: no queen attacks another');
  await button(page, 'Count the solutions').click();
  await says(page, 'Valid: solution 1 of 95,815,104');
});

test('an element takes its text and its place from attributes', async (t) => {
  const page = await openHost(
    t,
    '<n-queens mode="check" answer="0 2 4 1 3" show="missing" solution="-1"></n-queens>',
  );
  await shows(page, [4, 2, 0, 3, 1]);
  await page
    .locator('n-queens')
    .evaluate((board) => Object.assign(board, { answer: 'b4 d3 a2 c1' }));
  await says(page, 'Valid: solution 1 of 2');
});

test('Check and Solutions each keep their place', async (t) => {
  const page = await openSite(t, '#solution=47');
  await openChecker(page, 'Output');
  await button(page, 'Try an example').click();
  await shows(page, EIGHT[17]);
  await button(page, 'Next board').click();
  await button(page, 'Solutions mode').click();
  await says(page, 'Solution 47 of 92');
  await openChecker(page, 'Output');
  await says(page, 'Missing board 2 of 2');
});

test('the text survives a reload in another mode, whose link does not hold it', async (t) => {
  const page = await checked(t, '1 3 0 2');
  await button(page, 'Backtracking mode').click();
  await eventually(() => hashOf(page), '#n=8&mode=search&algorithm=flags&step=0');
  await page.reload();
  await openChecker(page, 'Output');
  await eventually(() => answerBox(page).inputValue(), '1 3 0 2');
  await answerBox(page).fill('');
  await eventually(async () => (await hashOf(page)).includes('answer'), false);
  await page.reload();
  assert.equal(await answerBox(page).inputValue(), '');
});

test('no boards are the right answer for three queens, and not for four', async (t) => {
  const page = await checked(t, 'n = 3\n[]');
  await says(page, 'A correct answer to LeetCode 51 for n = 3');
  await answerBox(page).fill('n = 4\n[]');
  await eventually(() => groups(page), ['0 correct', '0 wrong', '0 repeated', '2 missing']);
});

test('Clear can be undone, and a double click on it only clears', async (t) => {
  const page = await checked(t, '1 3 0 2');
  await button(page, 'Clear').dblclick({ position: { x: 30, y: 12 } });
  assert.equal(await answerBox(page).inputValue(), '');
  await button(page, 'Undo').click();
  await shows(page, [1, 3, 0, 2]);
});

test('an empty file or a picture leaves the text alone', async (t) => {
  const page = await checked(t, '1 3 0 2');
  for (const [name, mimeType, content, error] of [
    ['out.txt', 'text/plain', '\n', 'The file is empty.'],
    ['board.png', 'image/png', '\x89PNG', 'The file is not plain text.'],
  ]) {
    await page
      .locator('[type=file]')
      .first()
      .setInputFiles({ name, mimeType, buffer: Buffer.from(content) });
    await says(page, error);
    assert.equal(await answerBox(page).inputValue(), '1 3 0 2');
  }
});

test('a paste works before the box has the focus', async (t) => {
  const page = await openSite(t, '#mode=check', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  for (const board of [
    [1, 3, 0, 2],
    [2, 0, 3, 1],
  ]) {
    await answerBox(page).waitFor();
    await page.evaluate((text) => navigator.clipboard.writeText(text), board.join(' '));
    await page.keyboard.press('ControlOrMeta+v');
    await shows(page, board);
    await page.locator('canvas').click();
  }
});

test('"Show line" brings its line into view on a phone, also one that was left out', async (t) => {
  const rows = EIGHT.map((board) => `[${board}]`);
  const page = await checked(
    t,
    [...rows.slice(0, 60), '[0,4,7,5,2,6,l,3]', ...rows.slice(60)].join('\n'),
    PHONE,
  );
  await button(page, 'Show line 61').first().tap();
  await eventually(() => selection(page), '[0,4,7,5,2,6,l,3]');
  assert.equal(await isInView(page.locator('mark.left-out')), true);
});

test('in one line of JSON, a board is named by its place, and only it is selected', async (t) => {
  const wrong = [0, 1, 2, 3, 4, 5, 6, 7];
  const page = await checked(t, JSON.stringify(EIGHT.with(70, wrong).map(asRows)));
  await button(page, 'Show board 71 in line 1').click();
  await eventually(() => selection(page), JSON.stringify(asRows(wrong)));
  assert.equal(await isInView(page.locator('mark.wrong')), true);
});

test('the box numbers its lines, and marks what it has read under the text itself', async (t) => {
  const page = await openSite(t, '#mode=check');
  await paste(page, `👑 Mine…\r\n1 3 0 2\r\nand\r\n0 1 2 3\r\n${' '.repeat(60_000)}`);
  await eventually(() => page.locator('mark').allTextContents(), ['1 3 0 2', '0 1 2 3']);
  const numbers = await page
    .locator('.mirror i')
    .evaluateAll((all) => all.map((each) => each.dataset.line));
  assert.deepEqual(numbers, ['1', '2', '3', '4', '5']);
  await button(page, 'Clear').click();
  await button(page, 'Try an example').click();
  const isAsTall = await answerBox(page).evaluate((box) => box.scrollHeight === box.clientHeight);
  assert.ok(isAsTall);
});

test('a text that counts from 1 is spoken of, and labelled, from 1', async (t) => {
  const page = await checked(t, '1 2 4 3');
  await says(page, 'The queens on row 1, column 1 and on row 2, column 2 attack each other.');
  await page
    .getByRole('gridcell', { name: 'row 4, column 3: queen' })
    .waitFor({ state: 'attached' });
});

test('where part of a text is unexplained there is no verdict, and the other reading is offered', async (t) => {
  const page = await checked(t, `${asRows([1, 3, 0, 2]).join('\n')}\n2 0 3 1`);
  await says(page, 'Not judged');
  await says(page, 'looks like a board, but could not be read');
  await shows(page, [1, 3, 0, 2]);
  await button(page, 'Try the other notation').click();
  await shows(page, [2, 0, 3, 1]);
});
