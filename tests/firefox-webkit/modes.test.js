import { naiveSolutions } from '../api/oracle.js';
import { naiveTrace } from '../api/trace-oracle.js';
import { catchDownloads } from './in-page.js';
import { button, eventually, field, journey, paints, paintsSolution, says } from './journey.js';

const EIGHT = naiveSolutions(8);
const linkIs = (page, hash) => eventually(() => page.evaluate(() => location.hash), hash);

journey('a link opens its board, light or dark', async (page) => {
  await page.open('#n=8&solution=47');
  await paintsSolution(page, EIGHT[46]);
  await page.open('?n=10&solution=-1&labels=chess&theme=dark');
  await paintsSolution(page, naiveSolutions(10).at(-1));
});

journey('buttons, keys and the number box step, and the link follows', async (page) => {
  await page.open();
  for (const [act, number] of [
    [() => page.press('ArrowRight'), 2],
    [() => page.click(button('Next solution')), 3],
    [() => page.press('End'), 92],
    [() => page.click(button('Previous solution')), 91],
    [() => page.press('PageUp'), 90],
    [() => page.type(field('Solution number'), '47\n'), 47],
  ]) {
    await act();
    await paintsSolution(page, EIGHT[number - 1]);
    await linkIs(page, `#n=8&solution=${number}`);
  }
});

journey('another size starts at its first solution, and a bad one is named', async (page) => {
  await page.open('#solution=47');
  await page.click(button('Larger board'));
  await paintsSolution(page, naiveSolutions(9)[0]);
  await page.type(field('Board size'), '6\n');
  await paintsSolution(page, naiveSolutions(6)[0]);
  await page.type(field('Board size'), '33\n');
  await says(page, '[role=alert]', /from 1 to 32, not “33”/);
});

journey('a click in the gallery shows that solution', async (page) => {
  await page.open('#solution=47');
  await page.click('.gallery .tile:text(48)');
  await paintsSolution(page, EIGHT[47]);
});

journey('fast play gets to the end, and so does the link', async (page) => {
  await page.open('#n=9&solution=200');
  await page.on('select.speed', (speed) => {
    speed.value = '30';
    speed.dispatchEvent(new Event('change'));
  });
  await page.click(button('Play'));
  await linkIs(page, '#n=9&solution=352');
  await paintsSolution(page, naiveSolutions(9).at(-1));
});

journey('Backtracking steps both ways, with its line of code', async (page) => {
  const { snapshots } = naiveTrace(6, 'flags');
  const found = snapshots.findIndex(({ event }) => event === 'solution');
  await page.open('#n=6');
  await page.click(button('Backtracking mode'));
  for (const [act, step] of [
    [() => page.click(button('Next step')), 1],
    [() => page.press('ArrowRight'), 2],
    [() => page.click(button('Next solution')), found],
    [() => page.press('ArrowRight'), found + 1],
    [() => page.click(button('Previous step')), found],
  ]) {
    await act();
    await linkIs(page, `#n=6&mode=search&algorithm=flags&step=${step}`);
    await paints(page, 6, snapshots[step].queens);
    await says(page, '.line[aria-current=true]', new RegExp(` ${snapshots[step].event}$`));
  }
});

journey('arc consistency goes line by line, with its calls, and can be predicted', async (page) => {
  await page.open('#n=4&mode=search&algorithm=arc&step=1&code=java');
  await page.click(button('Line by line'));
  await page.click(button('Next line'));
  await page.click(button('Next line'));
  await says(page, '.sentence', /Row 1 loses column 2/);
  await says(page, '.line[aria-current=true]', /revise$/);
  await says(page, '.calls li', /row=0\s*col=0/);
  await page.click(button('Predict'));
  await page.clickSquare(4, [1, 1]);
  await says(page, '.sentence', /is attacked/);
  await page.click(button('Backtrack'));
  for (const square of naiveSolutions(4)[0].entries()) await page.clickSquare(4, square);
  await says(page, '.sentence', /You score 4 of 5/);
});

journey('Play is won by clicks and a drag', async (page) => {
  const [first, ...others] = naiveSolutions(4)[1].entries();
  await page.open('#n=4&mode=play');
  await page.clickSquare(4, [0, 0]);
  await says(page, '.status', 'No solution remains');
  await page.dragSquare(4, [0, 0], first);
  await says(page, '.status', '1 solution remains');
  for (const square of others) await page.clickSquare(4, square);
  await says(page, '.status', 'Solved: solution 2 of 2');
  await page.press('Control+z');
  await paints(page, 4, [first, ...others.slice(0, -1)]);
});

journey('Check finds the board that a typed answer lacks', async (page) => {
  await page.open('#mode=check');
  await page.type('textarea', '2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3');
  await says(page, '.sentence', 'Your answer is missing solution 4 of 4.');
  await paintsSolution(page, naiveSolutions(6)[3]);
});

journey('Export makes a PNG, and Escape closes it', async (page) => {
  await page.open('#solution=47');
  await page.evaluate(catchDownloads);
  await page.click(button('More'));
  await page.click(button('Export'));
  await page.click(button('Download'));
  await eventually(
    () => page.evaluate(async () => (await createImageBitmap(window.saved)).width),
    1280,
  );
  await page.click(button('Columns').replace('button', 'dialog button'));
  await says(page, 'dialog pre', `[${EIGHT[46].join(', ')}]`);
  await page.press('Escape', 'ArrowRight');
  await paintsSolution(page, EIGHT[47]);
});

journey('Share previews what is on screen', async (page) => {
  await page.open('#solution=47');
  await page.click(button('Share'));
  await says(page, 'dialog pre', /#n=8&solution=47$/);
  const previewed = (frame) => frame.contentDocument.querySelector('n-queens')?.queens;
  await eventually(() => page.on('iframe', previewed), [...EIGHT[46].entries()]);
});

journey('Print puts the board or the sheet on paper', async (page, t) => {
  await page.open('#n=6');
  await page.evaluate(() => {
    const { shadowRoot } = document.querySelector('n-queens');
    window.printed = [];
    addEventListener('beforeprint', () =>
      window.printed.push(shadowRoot.querySelectorAll('.paper .tile').length),
    );
  });
  // WebKit ignores print() under automation.
  if (t.name.startsWith('webkit'))
    await page.evaluate(() => {
      window.print = () =>
        ['beforeprint', 'afterprint'].map((type) => dispatchEvent(new Event(type)));
    });
  await page.click(button('More'));
  await page.click(button('Export'));
  await page.click(button('Print a sheet of boards'));
  await eventually(() => page.evaluate(() => window.printed), [4]);
  await page.click(button('Print'));
  await eventually(() => page.evaluate(() => window.printed), [4, 0]);
});

journey('Show line scrolls the box to its board', async (page) => {
  const text = [...EIGHT, [0, 1, 2, 3, 4, 5, 6, 7], ...EIGHT].join('\n');
  await page.open(`#mode=check&answer=${encodeURIComponent(text)}`);
  await page.click(button('Show line 93'));
  const selection = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  await eventually(() => page.on('textarea', selection), '0,1,2,3,4,5,6,7');
  const isMiddleInView = ({ scrollTop, scrollHeight, clientHeight }) =>
    scrollTop < scrollHeight / 2 && scrollHeight / 2 < scrollTop + clientHeight;
  await eventually(() => page.on('.editor', isMiddleInView), true);
  // Its marks lie under the right text only if the box wraps as its mirror does.
  await page.open('#mode=check');
  await page.click(button('Try an example'));
  await eventually(() => page.on('textarea', (box) => box.scrollHeight - box.clientHeight), 0);
});

journey('on a phone, a step lets go of a tapped square', async (page) => {
  await page.open('#mode=search&step=27', { width: 390, height: 664 });
  await page.click(button('Variables'));
  await page.tapSquare(8, [6, 1]);
  await page.click(button('Next step'));
  await says(page, '.expressions', /4 \+ 7 = 11/);
  await says(page, '.stats', /^6.placed/);
});
