import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trace } from 'nqueens-wasm';
import { ALGORITHMS, naiveTrace } from '../api/trace-oracle.js';
import { open, www } from './headless.js';

const { actions, search } = www;

test('going through the algorithms and back returns to the step and the range that were left', async () => {
  const board = await open('mode=search&algorithm=scan&step=27&range=20-40');
  const seen = [];
  for (const algorithm of [...ALGORITHMS, ...ALGORITHMS.toReversed()]) {
    await board.act(search.chooseAlgorithm(algorithm));
    if (algorithm === 'bitmask') await board.step(1);
    seen.push(board.model.transport.step);
  }
  assert.deepEqual(seen, [27, 27, 27, 1, 0, 0, 0, 0, 0, 0, 2, 27, 27, 27]);
  assert.match(board.link, /step=27&range=20-40/);
  assert.deepEqual(board.model.queens, naiveTrace(8, 'scan').snapshots[27].queens);
});

test('a pointed square is named, and a step shows its own arithmetic again', async () => {
  const board = await open('mode=search&step=27');
  await board.act(board.model.pointAt({ square: [6, 1] }));
  assert.match(board.words, /Pointing at row 6, column 1.*6 \+ 1 = 7/);
  await board.step(1);
  assert.equal(board.words, (await open('mode=search&step=28')).words);
  await board.step(-1);
  assert.doesNotMatch(board.words, /Pointing/);
});

test("the comparison's measure stays when the size changes", async () => {
  const board = await open('mode=search&show=compare');
  await board.act(search.edit({ measure: 'placed' }));
  await board.act(actions.resize(9));
  assert.equal(board.model.slice.measure, 'placed');
  assert.match(board.words, /on the 9×9 board/);
});

test('it says that pins are ignored, with a range too', async () => {
  for (const link of ['mode=search&pinned=0,3', 'mode=search&pinned=0,3&range=5-9'])
    assert.match((await open(link)).words, /without pins and blocks/i);
});

test('a jump stops at the end of the range', async () => {
  const board = await open('mode=search&range=10-50');
  await board.act(board.model.transport.goToGoal('nextSolution'));
  assert.equal(board.model.transport.step, 50);
});

test('playing stops at the end, and loops in a range', async () => {
  const played = async (link) => {
    const board = await open(link);
    board.store.dispatch(board.model.player.start);
    const steps = [];
    while (steps.length < 5 && board.state.playback === 'playing') {
      board.store.dispatch(board.model.player.advance(1));
      steps.push(board.model.player.step);
    }
    return steps;
  };
  assert.deepEqual(await played('n=4&mode=search&step=75'), [77, 78]);
  assert.deepEqual(await played('n=4&mode=search&range=20-22'), [22, 20, 21, 22, 20]);
});

test('a bad step, range or algorithm gives a message and a working board', async () => {
  for (const [link, message, step] of [
    ['step=17869', /no step 17,869: this search ends at step 17,868/, 17_868],
    ['n=11&step=99999999', /no step 99,999,999/, trace(11, 'flags').length],
    ['n=4&range=500-600', /no step 500/, 78],
    ['step=-1', /step must be a whole number, 0 or greater/, 0],
    ['range=9-3&step=5', /range must be .* not “9-3”/, 5],
    [
      'algorithm=bogo&step=5',
      /algorithm must be scan, flags, merged, bitmask, forward, fewest or arc/,
      5,
    ],
  ]) {
    const board = await open(`mode=search&${link}`);
    assert.match(board.words, message);
    assert.equal(board.model.transport.step, step);
  }
});
