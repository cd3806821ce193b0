import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALGORITHMS, naiveMoves } from '../api/trace-oracle.js';
import { open, www } from './headless.js';

const guess = (board, square) => board.act(board.model.prediction.guess(square));
const answerTo = ({ event, square }) => (event === 'place' ? square : undefined);

test('at each move of each algorithm, only the oracle’s is accepted', async () => {
  const guesses = [
    undefined,
    ...Array.from({ length: 36 }, (_, at) => [Math.floor(at / 6), at % 6]),
  ];
  for (const algorithm of ALGORITHMS)
    for (const [puzzle, link] of [
      [6, 'show=predict'],
      [{ n: 6, pinned: [[2, 1]], blocked: [[1, 4]] }, 'pinned=2,1&blocked=1,4&show=predict+given'],
    ]) {
      const board = await open(`n=6&mode=search&algorithm=${algorithm}&${link}&panels=`);
      const moves = naiveMoves(puzzle, algorithm);
      for (const move of moves) {
        const { queens } = board.model;
        for (const wrong of guesses.filter((each) => `${each}` !== `${answerTo(move)}`)) {
          await guess(board, wrong);
          assert.ok(board.model.prediction.mistake);
          assert.deepEqual(board.model.queens, queens);
        }
        assert.deepEqual((await guess(board, answerTo(move))).model.queens, move.queens);
      }
      assert.match(board.words, new RegExp(`You score 0 of ${moves.length}:`));
    }
});

test('a wrong guess gets its true reason', async () => {
  for (const [link, square, reason] of [
    ['step=1', [1, 1], /Row 1, column 1 is attacked +by the queen on row 0, column 0/],
    ['step=1', [1, 3], /is safe, +but an earlier square in its row is free/],
    ['step=1', undefined, /Row 1 is not finished/],
    ['step=1', [2, 1], /Row 2 is not next: +an earlier row/],
    ['step=1', [0, 2], /Row 0 already has a queen/],
    ['step=9', [1, 2], /Row 1, column 2 was already tried/],
    ['step=2&algorithm=forward', [3, 1], /Row 2 has no squares left/],
    ['step=1&algorithm=fewest', [2, 1], /Row 2 is not next: +another row has fewer/],
    [
      'step=1&algorithm=arc',
      [1, 2],
      /is ruled out: +a queen there would attack every square that was left in row 2/,
    ],
    ['pinned=2,0&blocked=0,1&show=given+predict', [0, 1], /is blocked/],
    ['pinned=2,0&show=given+predict', [0, 2], /by the queen pinned on row 2, column 0/],
    ['pinned=2,0&show=given+predict', [2, 2], /Row 2 has a pinned queen/],
  ]) {
    const board = await open(`n=4&mode=search&show=predict&${link}`);
    assert.match((await guess(board, square)).words, reason);
  }
});

test('the score counts first tries; a shown move, or one that is gone back to, wins nothing', async () => {
  const moves = naiveMoves(4, 'flags');
  let board = await open('n=4&mode=search&show=predict');
  await guess(board, [0, 3]);
  await guess(board, [0, 0]);
  await board.step(1);
  await board.step(-1);
  // A second tap on the same square is no miss.
  await guess(board, [1, 2]);
  await guess(board, [1, 2]);
  board = await board.reloaded();
  for (const move of moves.slice(2)) await guess(board, answerTo(move));
  assert.match(board.words, /That is a solution\. You score 10 of 12/);
  assert.equal((await guess(board)).model.queens.length, 4);
  await board.act(board.model.navigation.toFirst);
  assert.deepEqual([board.model.queens, board.model.prediction.exercise.missed], [[], []]);
});

test('it ends with the search, or with the range', async () => {
  for (const [link, words] of [
    ['n=2', /last move\. You score 0 of 4:/],
    ['n=4&range=4-12', /last move\. You score 0 of 3:/],
    ['n=4&step=78', /no moves left/],
    ['n=1', /solution\. You score 0 of 1:/],
  ]) {
    const board = await open(`mode=search&show=predict&${link}`);
    while (board.model.navigation.canStep(1)) await board.step(1);
    assert.match(board.words, words);
  }
});

test('another algorithm, size or step is another exercise', async () => {
  for (const change of [{ algorithm: 'arc' }, { n: 5 }, { step: 20 }]) {
    const board = await open('n=4&mode=search&show=predict');
    await guess(board, [0, 0]);
    assert.equal((await board.set(change)).model.prediction.moves, 0);
  }
});

test('an exercise waits while Predict is off, or another algorithm is tried', async () => {
  const board = await open('n=4&mode=search&show=predict');
  await guess(board, [0, 0]);
  await board.act(www.actions.setSwitch('predict', false));
  await board.act(www.actions.setSwitch('predict', true), www.search.chooseAlgorithm('arc'));
  await guess(board, [0, 0]);
  await board.act(www.search.chooseAlgorithm('flags'));
  assert.match(board.words, /1 of 1 on the first try/);
});

test('an exercise that starts on a removal says so', async () => {
  const { words } = await open('n=4&mode=search&step=9&show=predict');
  assert.match(words, /The queen on row 1, column 2 was just removed/);
});

test('Share sets the exercise from where it began, and a locked one shows no move', async () => {
  const board = await open('n=4&mode=search&step=4&show=predict');
  await guess(board);
  assert.equal(www.MODES.search.code.value.sharing.asChallenge(board.model).playhead.step, 4);
  const locked = await open('n=4&mode=search&step=4&show=predict&locked');
  await locked.step(1);
  await locked.act(locked.model.navigation.toLast);
  assert.equal(locked.model.transport.step, 4);
  assert.doesNotMatch(locked.words, /Show me|Predict|Next backtrack|Variables|Compare/);
});
