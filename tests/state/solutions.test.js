import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solutionAt, solutions as solutionsOf } from 'nqueens-wasm';
import {
  isFundamental,
  naiveImages,
  naiveSolutions,
  randomPuzzles,
  seededRandom,
} from '../api/oracle.js';
import { open, openEndless, www } from './headless.js';

const { actions, solutions } = www;
const EIGHT = naiveSolutions(8);
const asKey = (solution) => String.fromCharCode(...solution.map((col) => 65 + col));

const listOf = ({ store, model }) => store.mode.exporting.list(model);

test('the board stays when one of its queens is pinned, unpinned or cleared', async () => {
  const board = await open('solution=47');
  const queen = [2, EIGHT[46][2]];
  const number =
    naiveSolutions({ n: 8, pinned: [queen] })
      .map(asKey)
      .indexOf(asKey(EIGHT[46])) + 1;
  for (const undo of [
    solutions.toggleClue('pinned', queen),
    actions.setPuzzle({ n: 8, pinned: [], blocked: [] }),
  ]) {
    await board.act(solutions.toggleClue('pinned', queen));
    assert.deepEqual(
      [board.columns, board.link],
      [EIGHT[46], `n=8&solution=${number}&pinned=${queen}&panels=all`],
    );
    await board.act(undo);
    assert.deepEqual([board.columns, board.link], [EIGHT[46], 'n=8&solution=47&panels=all']);
  }
});

test('a board that is not on the new list gives way to the next in order, or to the last', async () => {
  const random = seededRandom(11);
  for (const { n, pinned = [], blocked = [] } of randomPuzzles(11, 60, 4, 10)) {
    const all = naiveSolutions(n);
    const index = random(all.length);
    const board = await open(`n=${n}&solution=${index + 1}`);
    await board.act(actions.setPuzzle({ n, pinned, blocked }));
    const list = naiveSolutions({ n, pinned, blocked });
    const expected = list.find((solution) => asKey(solution) >= asKey(all[index])) ?? list.at(-1);
    assert.deepEqual(board.model.transport.current?.frame, expected);
    assert.equal(board.model.transport.step, Math.max(list.indexOf(expected), 0) + 1);
  }
});

test('the board comes back after a pin that leaves no solution', async () => {
  const board = await open('n=6&solution=3');
  await board.act(solutions.toggleClue('pinned', [0, 0]));
  assert.match(board.words, /No solution\./);
  await board.act(solutions.toggleClue('pinned', [0, 0]));
  assert.deepEqual(board.columns, naiveSolutions(6)[2]);
});

test("Fundamental shows the board's family, and All keeps that board", async () => {
  for (let number = 1; number <= 92; number += 7) {
    const board = await open(`solution=${number}`);
    const first = naiveImages(EIGHT[number - 1]).find(isFundamental);
    await board.act(solutions.setFundamental(true));
    assert.deepEqual([board.columns, board.model.total], [first, 12]);
    await board.act(solutions.setFundamental(false));
    assert.deepEqual([board.columns, board.model.total], [first, 92]);
  }
});

test('the board stays on a list that is counted in the background, or not at all', async () => {
  for (const [n, number] of [
    [14, 200_000],
    [20, 700],
    [20, -3],
  ]) {
    const board = await open(`n=${n}&solution=${number}`);
    const { columns } = board;
    for (const _ of ['pin', 'unpin']) {
      await board.act(solutions.toggleClue('pinned', [n - 1, columns[n - 1]]));
      assert.deepEqual(board.columns, columns);
    }
    assert.equal(board.model.transport.step, number);
  }
});

test('a board too far along an uncounted list gives way to the first', async () => {
  const board = await open('n=20&pinned=0,9');
  await board.act(solutions.toggleClue('pinned', [0, 9]));
  assert.deepEqual(board.columns, await solutionAt(20, 0));
});

test('steps that are taken during a search count', async () => {
  const board = await open();
  board.follow('n=28');
  for (const by of [1, 1, 1, -1]) board.step(by);
  await board.settled();
  const all = solutionsOf(28);
  assert.deepEqual(board.columns, [all.next(), all.next(), all.next()][2].value);
});

test('a cancelled search stays on the board that was there, or says that it stopped', async (t) => {
  const board = openEndless(t, 'n=24&solution=1000000000');
  await board.act(board.model.busy.cancel);
  assert.match(board.words, /The search was stopped/);
  await board.step(1);
  board.act(board.model.transport.goTo(1e9));
  await board.act(board.model.busy.cancel);
  assert.deepEqual([board.columns, board.model.transport.step], [await solutionAt(24, 0), 1]);
});

test('a puzzle without a solution says why', async () => {
  for (const [link, reason] of [
    ['pinned=a1+h8&labels=chess', 'pinned on h8 and on a1 attack each other'],
    ['pinned=2,3&blocked=2,3', 'row 2, column 3 is on a blocked square'],
    ['n=4&pinned=0,1&blocked=1,3', 'Every square of row 1'],
    ['n=6&pinned=0,0', 'With the queen pinned on row 0, column 0, every way'],
    ['n=4&blocked=0,1+0,2', 'Every way to fill the rows'],
  ]) {
    assert.ok((await open(link)).words.includes(reason), reason);
  }
});

test('a list that is too long for a file is refused, whether counted, published or neither', async () => {
  for (const n of [14, 20, 28]) {
    const board = await open(`n=${n}`);
    await board.act(actions.set({ dialog: 'export' }), www.saveList(listOf(board), 'json'));
    assert.match(board.words, /Too many solutions for the limit of 32 MB/);
    assert.equal(board.words.includes('They fit as CSV'), n === 14);
  }
});

test('different lists download under different names', async () => {
  const board = await open();
  const names = ['n=5', 'n=5&fundamental', 'n=5&pinned=0,0&blocked=4,4+3,3'].map(
    (link) => listOf(board.follow(link)).name,
  );
  assert.deepEqual(names, ['queens-5', 'queens-5-fundamental', 'queens-5-1-pinned-2-blocked']);
});
