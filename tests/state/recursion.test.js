// The Backtracking mode's switches: lines, first and given, and counting from 1.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALGORITHMS, naiveTrace } from '../api/trace-oracle.js';
import { open, www } from './headless.js';

const { actions, search } = www;
const placeOf = ({ model }) =>
  `${model.transport.step} ${model.statement} ${model.reasons.calls.length}`;

test('line by line, going back retraces going forward, and steps keep their numbers', async () => {
  for (const algorithm of ALGORITHMS) {
    const { snapshots } = naiveTrace(4, algorithm);
    const board = await open(`n=4&mode=search&algorithm=${algorithm}&show=lines`);
    const places = [placeOf(board)];
    while (board.model.navigation.canStep(1)) {
      places.push(placeOf(await board.step(1)));
      assert.deepEqual(board.model.queens, snapshots[board.model.transport.step].queens);
      assert.doesNotMatch(board.words, /{\$|undefined|NaN/);
    }
    assert.equal(places.at(-1), `${snapshots.length - 1} end 0`);
    for (const place of places.toReversed()) {
      assert.equal(placeOf(board), place);
      await board.step(-1);
    }
  }
});

test('a line outlasts a reload and a change of language, but not a jump', async () => {
  const board = await open('mode=search&step=1&show=lines');
  await board.step(1);
  await board.step(1);
  assert.equal(placeOf(board), '1 enter 2');
  assert.equal(placeOf(await board.reloaded()), '1 enter 2');
  assert.equal(placeOf(await board.act(search.edit({ code: 'java' }))), '1 enter 2');
  await board.act(board.model.transport.goTo(5));
  assert.equal(placeOf(await board.act(board.model.transport.goTo(1))), '1 place 1');
});

test('playing line by line goes on to the very last line, at any speed', async () => {
  for (const lines of [1, 7, 500]) {
    const board = await open('n=4&mode=search&show=lines');
    board.store.dispatch(board.model.player.start);
    while (board.state.playback === 'playing')
      board.store.dispatch(board.model.player.advance(lines));
    assert.equal(placeOf(board), '78 end 0');
  }
});

test('with `first`, the steps up to the solution are the same, and then each call returns true', async () => {
  const { snapshots } = naiveTrace(8, 'flags');
  const board = await open('mode=search&step=982&show=first');
  assert.equal(board.model.transport.end, 990);
  for (let row = 7; row >= 0; row--) {
    await board.step(1);
    assert.deepEqual(board.model.queens, snapshots[982].queens);
    assert.equal(board.model.reasons.calls.length, row + 1);
    assert.match(board.words, new RegExp(`for row ${row},? returns true`));
  }
  await board.act(actions.setSwitch('first', false));
  assert.deepEqual(board.model.queens, snapshots[990].queens);
});

test('switching `first` on and off again keeps the place, or rests on the solution', async () => {
  for (const [from, back] of [
    [5000, 5000],
    [27, 982],
  ]) {
    const board = await open(`mode=search&step=${from}`);
    await board.act(search.setFirst(true));
    await board.act(board.model.navigation.toLast);
    assert.equal((await board.act(search.setFirst(false, 982))).model.transport.step, back);
  }
});

test('line by line, the search is not said to be over while a call is open', async () => {
  for (const link of ['n=2&show=lines', 'n=4&show=lines+first']) {
    const board = await open(`mode=search&algorithm=forward&${link}`);
    for (; board.model.navigation.canStep(1); await board.step(1))
      assert.doesNotMatch(board.words, /is over|ends here|program ends/);
    assert.match(board.words, /the program ends/);
  }
});

test('with `first` and no solution, the first call returns false', async () => {
  const board = await open('n=3&mode=search&show=first+lines');
  await board.act(board.model.navigation.toLast);
  assert.match((await board.step(-1)).words, /The call for row 0 returns false/);
});

test('pins count only with `given`, and a refusal names the pin or the block', async () => {
  const link = 'n=6&mode=search&pinned=3,4&blocked=0,0';
  assert.deepEqual((await open(`${link}&step=1`)).model.queens, [[0, 0]]);
  const board = await open(`${link}&step=1&show=given`);
  assert.deepEqual(board.model.queens, [[3, 4]]);
  assert.match(board.words, /Row 0, column 0 is blocked/);
  assert.match((await board.step(1)).words, /attacked +by the queen pinned on row 3, column 4/);
  assert.doesNotMatch(board.words, /Without pins/);
});

test('a dead end says when pins and blocks had a part in it', async () => {
  const link = 'n=4&mode=search&algorithm=bitmask&blocked=1,2+1,3&step=2';
  assert.match(
    (await open(`${link}&show=given`)).words,
    /with the blocks, it leaves no square in row 1/,
  );
});

test('a search whose last step is no removal says that it ends', async () => {
  for (const [link, count] of [
    ['blocked=0,3', 2],
    ['algorithm=bitmask&blocked=0,0+0,1+0,2+0,3', 0],
  ]) {
    const board = await open(`n=4&mode=search&${link}&show=given`);
    await board.act(board.model.navigation.toLast);
    assert.match(board.words, new RegExp(`The search ends here, with ${count} solutions`));
  }
});

test('a square is said to be struck only from the line that strikes it', async () => {
  const board = await open('n=4&mode=search&algorithm=arc&step=1&show=lines');
  for (const isStruck of [false, true]) {
    await board.step(1);
    await board.act(board.model.pointAt({ square: [1, 2] }));
    assert.equal(/Row 1, column 2 is ruled out/.test(board.words), isStruck);
  }
});

test('pins that break the rules, or fill the board, give a reason and a working board', async () => {
  for (const [puzzle, words, end] of [
    ['pinned=0,0+1,1', /cannot start.*attack each other/, 0],
    ['pinned=0,0+0,1+1,0+2,2+3,3', /cannot start.*attack each other/, 0],
    ['pinned=0,0&blocked=0,0', /cannot start.*is on a blocked square/, 0],
    ['pinned=0,1+1,3+2,0+3,2', /Every row has a pinned queen/, 1],
  ])
    for (const algorithm of ALGORITHMS)
      for (const show of ['given', 'given+lines+first']) {
        const board = await open(`n=4&mode=search&algorithm=${algorithm}&${puzzle}&show=${show}`);
        await board.act(search.edit({ plot: { width: 400, height: 200 } }));
        assert.match(board.words, words);
        assert.equal(board.model.transport.end, end);
        assert.ok((await board.act(board.model.navigation.toLast)).words);
      }
});

test('`given` keeps a place of its own, and starts over for other pins', async () => {
  const board = await open('mode=search&pinned=3,3&step=40');
  await board.act(search.setGiven(true));
  await board.step(1);
  assert.equal((await board.act(search.setGiven(false))).model.transport.step, 40);
  assert.equal((await board.act(search.setGiven(true))).model.transport.step, 1);
  await board.act(actions.setPuzzle({ n: 8, pinned: [[2, 2]], blocked: [] }));
  assert.deepEqual([board.model.transport.step, board.model.queens], [0, [[2, 2]]]);
});

test('looking ahead says what was struck, and which row ran empty', async () => {
  const forward = await open('n=4&mode=search&algorithm=forward&step=2');
  assert.match(
    forward.words,
    /row 1, column 2\. +It rules out 3 squares\. Row 2 has no squares left/,
  );
  assert.match((await forward.step(1)).words, /is removed +because row 2 has no squares left/);

  const arc = await open('n=4&mode=search&algorithm=arc&step=1&show=lines');
  const lines = [];
  for (let line = 0; line < 5; line++)
    lines.push(
      (await arc.step(1)).words.match(
        /Row \d (loses column \d|has no squares left)|rules out \d/,
      )[0],
    );
  assert.deepEqual(lines, [
    'rules out 6',
    'Row 1 loses column 2',
    'Row 2 loses column 3',
    'Row 2 loses column 1',
    'Row 2 has no squares left',
  ]);
});

test('with labels="one", no sentence of any mode has a row or a column 0', async () => {
  for (const link of [
    'n=4&pinned=0,0+1,0',
    'n=4&blocked=0,0+0,1+0,2+0,3',
    'n=4&mode=play&placed=0,0+1,0',
    'mode=check&answer=Q...%0AQ...%0A....%0A...Q',
    'mode=check&answer=0+0+1+2',
    'n=4&mode=search&step=0',
    'n=4&mode=search&step=2',
    'n=4&mode=search&step=0&show=predict',
  ]) {
    const words = async (labels) =>
      (await open(`${link}&labels=${labels}&panels=tools+tree`)).words;
    assert.doesNotMatch(await words('one'), /(row|column)s? 0/i, link);
    if (!link.includes('predict')) assert.match(await words('index'), /(row|column)s? 0/i, link);
  }
});

test('with labels="one", the code keeps its indices, and the page says so', async () => {
  const { words } = await open('mode=search&step=27&labels=one');
  assert.match(
    words,
    /Row 5, column 7 is attacked.*The code counts from 0.*row=4, col=6.*4 \+ 6 = 10/s,
  );
});
