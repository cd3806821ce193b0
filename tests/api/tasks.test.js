// check(text, task)

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check } from 'nqueens-wasm';
import { asRows, naiveSolutions, publishedTotal, seededRandom } from './oracle.js';

const json = JSON.stringify;
const isCorrect = (text, task) => check(text, task).correct;
/** Evens and then odds, which solves a size that leaves 0 or 4 when divided by 6. */
const staircase = (n) => Array.from({ length: n }, (_, row) => (2 * row + 1) % (n + 1));

test('an answer for another size is not correct', () => {
  const { correct, reason } = check(json(naiveSolutions(4).map(asRows)), { n: 8 });
  assert.deepEqual([correct, reason], [false, 'It is for 4×4, but the task is for 8×8.']);
  assert.equal(isCorrect('(0,1) (1,3) (2,0) (3,2)', { n: 8, want: 'one' }), false);
});

test('all, one and the count agree with the oracle, under pins and blocks', () => {
  const random = seededRandom(13);
  for (let round = 0; round < 60; round++) {
    const n = 4 + random(4);
    const squares = (most) => Array.from({ length: random(most) }, () => [random(n), random(n)]);
    const puzzle = { n, pinned: squares(2), blocked: squares(4) };
    const all = naiveSolutions(puzzle);
    const any = naiveSolutions(n)[random(publishedTotal(n))];
    const fits = all.some((solution) => `${solution}` === `${any}`);
    const is = (text, want) => isCorrect(text, { ...puzzle, want });
    assert.deepEqual(
      [is(json(all), 'all'), is(json([...all, any]), 'all'), is(json(any), 'one')],
      [true, false, fits],
      json(puzzle),
    );
    assert.deepEqual(
      [is(`${all.length}`, 'count'), is(`${all.length + 1}`, 'count')],
      [true, false],
    );
    for (const want of ['all', 'one', 'count'])
      assert.equal(is('No solution exists.', want), all.length === 0, json(puzzle));
  }
});

test('an empty list is right exactly when there is no solution, and no cause is guessed', () => {
  for (const text of ['[]', 'None', 'UNSATISFIABLE', 'Solution does not exist'])
    for (const n of [1, 2, 3, 4, 30, 1000])
      assert.equal(isCorrect(text, { n, want: 'one' }), n === 2 || n === 3, `${text} ${n}`);
  const { reason, bug } = check('[]', { n: 8 });
  assert.deepEqual([reason, bug], ['It gives no solution, but there are 92.', null]);
  const pinned = [
    [0, 0],
    [1, 1],
  ];
  assert.equal(isCorrect('[]', { n: 30, want: 'one', pinned }), true);
});

test('the count is found among other numbers, or refused', () => {
  for (const text of [
    '92',
    '8\n92',
    'Found 92 solutions for n = 8 in 0.25 s (2057 nodes)',
    'Enter n: 8\nTotal number of solutions for 8 queens: 92\nTime: 12 ms',
    'Solution 1:\n0 4 7 5 2 6 1 3\nSolution 2:\n0 5 7 2 6 3 1 4\nThere are 92 solutions.',
    'The 8x8 board has 92 distinct solutions',
    '6 4\n7 40\n8 92\n9 352',
    'Output: 92\nExpected: 93',
  ])
    assert.equal(check(text, { n: 8, want: 'count' }).reason, 'The count is 92.', text);
  assert.equal(isCorrect('Total: 14,200', { n: 12, want: 'count' }), true);
  assert.throws(() => check('92\n93', { n: 8, want: 'count' }), /several numbers/);
  assert.throws(() => check('0 4 7 5 2 6 1 3', { n: 8, want: 'count' }), /does not say how many/);
  assert.throws(() => check('5', { n: 25, want: 'count' }), /take too long to count/);
});

test('a stated n settles doubtful readings', () => {
  const four = asRows([1, 3, 0, 2]).join('\n');
  const five = asRows([0, 2, 4, 1, 3]).join('\n');
  assert.equal(isCorrect(`n = 4\n${four}\n\nn = 5\n${five}`, { n: 5, want: 'one' }), true);
  assert.equal(isCorrect('[0, 2, 4, 1, 3]', { n: 4, want: 'one' }), true);
  assert.equal(isCorrect('[0, 2, 4, 1, 3]', { n: 5, want: 'one' }), true);
  assert.equal(check('1 1 2 5 3 8 4 6 5 3 6 7 7 2 8 4', { n: 8, want: 'one' }).correct, true);
  assert.equal(check('(1, 2) (2, 4)', { n: 6 }).n, 6);
  assert.equal(isCorrect('[[1, 3, 0, 2], [2, 0, 3, 1], [0]]', { n: 4 }), false);
});

test('the reason speaks in the text’s own numbering', () => {
  for (const [text, squares] of [
    ['0 1 3 2', 'row 0, column 0 and on row 1, column 1'],
    ['1 2 4 3', 'row 1, column 1 and on row 2, column 2'],
    ['a4 b3 d2 c1', 'a4 and on b3'],
  ])
    assert.ok(
      check(text, { want: 'one' }).reason.startsWith(`The queens on ${squares} attack`),
      text,
    );
});

test('one board is verified up to a million queens, and its first attacks are named', () => {
  const board = staircase(1_000_000);
  assert.equal(isCorrect(json(board), { n: 1_000_000, want: 'one' }), true);
  const pairs = staircase(1000).map((col, row) => `(${row + 1}, ${col + 1})`);
  assert.equal(isCorrect(pairs.join(' '), { n: 1000, want: 'one' }), true);
  assert.equal(
    isCorrect(
      staircase(48)
        .map((_, row) => asRows(staircase(48))[row])
        .join('\n'),
      { want: 'one' },
    ),
    true,
  );

  const wrong = staircase(1000).with(999, 1);
  const attacks = wrong.flatMap((col, row) =>
    row < 999 && (col === 1 || Math.abs(col - 1) === 999 - row)
      ? [
          [
            [row, col],
            [999, 1],
          ],
        ]
      : [],
  );
  const verdict = check(json(wrong), { want: 'one' });
  assert.deepEqual([verdict.correct, verdict.firstWrong[0].attacks], [false, attacks]);
  assert.throws(() => check(json([...board, 0, 0]), { want: 'one' }), /limit of 1,000,000 rows/);
  assert.throws(() => check(json(staircase(48))), /limit of 32×32/);
});

test('a bad task is named', () => {
  for (const [task, name, message] of [
    [8, 'TypeError', /^task must be \{ n\?/],
    [{ n: 0 }, 'RangeError', /^task.n must be a whole number from 1 to 1000000/],
    [{ want: 'some' }, 'RangeError', /^task.want must be 'all', 'one' or 'count'/],
    [{ pinned: [[0, 0]] }, 'TypeError', /^task.n must be/],
    [{ n: 4, blocked: [[0, 4]] }, 'RangeError', /^task.blocked\[0\]\[1\] must be/],
  ])
    assert.throws(() => check('1 3 0 2', task), { name, message });
});
