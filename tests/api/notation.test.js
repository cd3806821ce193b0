import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, complete, format, parse, solveNQueens } from 'nqueens-wasm';
import { asRows, isSolution, naiveSolutions, publishedTotal, seededRandom } from './oracle.js';

const FIRST = [0, 4, 7, 5, 2, 6, 1, 3];
const asSquares = (solution) => solution.map((col, row) => [row, col]);
const asLeetCode = (solutions) => JSON.stringify(solutions.map(asRows));

test('what format writes as text reads back, at every size', async () => {
  const random = seededRandom(6);
  for (let n = 1; n <= 32; n++) {
    for (let round = 0; round < 6; round++) {
      const solution = await complete({ n, pinned: [[random(n), random(n)]] });
      for (const notation of solution ? ['leetcode', 'grid', 'columns', 'squares', 'fen'] : []) {
        const { reading, ...parsed } = parse(format(solution, notation));
        assert.deepEqual(parsed, { n, boards: [asSquares(solution)], blocked: [] }, reading);
        assert.doesNotMatch(reading, /guess|left out/);
      }
    }
  }
});

test('format draws each queen on her square', () => {
  const svg = format(FIRST, 'svg');
  const queens = [...svg.matchAll(/translate\((\d+) (\d+)\)/g)].map(([, x, y]) => [y / 80, x / 80]);
  assert.deepEqual(queens, asSquares(FIRST));
  assert.match(svg, /^<svg xmlns=.* viewBox="0 0 640 640".*<\/svg>\n$/s);
  const latex = format(FIRST, 'latex');
  const shifts = [...latex.matchAll(/shift=\{\((\d+),(\d+)\)/g)].map(([, x, y]) => [
    y / 80,
    x / 80,
  ]);
  assert.deepEqual(shifts, asSquares(FIRST));
  assert.match(latex, /^\\documentclass.*\\begin\{tikzpicture\}.*\\end\{document\}\n$/s);
});

test('parse gives blocked squares, and says how it read them', () => {
  assert.deepEqual(parse('.*.\n...\n...'), {
    n: 3,
    boards: [],
    blocked: [[0, 1]],
    reading: 'Read a puzzle of 3×3, drawn row by row, where * is a blocked square.',
  });
});

test('a whole answer is correct in any order', () => {
  for (const n of [1, 4, 5, 8, 9]) {
    const { correct, right, missing, bug } = check(asLeetCode(naiveSolutions(n).reverse()));
    assert.deepEqual([correct, right, missing, bug], [true, publishedTotal(n), 0, null]);
  }
  assert.equal(check('n = 3\n[]').correct, true);
  assert.equal(check('n = 4\n[]').missing, 2);
  assert.equal(check(JSON.stringify(solveNQueens(12))).right, publishedTotal(12));
});

test('check agrees with a naive sorting of damaged answers', () => {
  const random = seededRandom(51);
  for (let round = 0; round < 40; round++) {
    const n = 5 + random(4);
    const all = naiveSolutions(n);
    const boards = Array.from({ length: 2 + random(all.length) }, () => [
      ...all[random(all.length)],
    ]);
    for (const board of boards) if (random(5) === 0) board[random(n)] = random(n);
    const valid = boards.filter(isSolution).map(String);
    const lacking = all.filter((solution) => !valid.includes(`${solution}`));
    const verdict = check(boards.map((board) => asRows(board).join(' ')).join('\n'));
    assert.deepEqual(JSON.parse(JSON.stringify(verdict)), verdict);
    assert.deepEqual(
      [verdict.right, verdict.wrong, verdict.repeated, verdict.missing, verdict.firstMissing],
      [
        new Set(valid).size,
        boards.length - valid.length,
        valid.length - new Set(valid).size,
        lacking.length,
        lacking,
      ],
    );
    assert.deepEqual(
      verdict.firstWrong.map(({ line }) => line),
      boards.flatMap((board, index) => (isSolution(board) ? [] : index + 1)),
    );
  }
});

test('a wrong board has its attacks and its empty rows', () => {
  assert.deepEqual(check('Mine:\nQ.Q\n...\n.Q.').firstWrong, [
    {
      line: 2,
      attacks: [
        [
          [0, 0],
          [0, 2],
        ],
      ],
      emptyRows: [1],
    },
  ]);
});

test('check names a bug, and does not count a large board', async () => {
  assert.equal(check(asLeetCode([FIRST])).bug, 'stopped-at-first');
  assert.equal(check(asLeetCode(naiveSolutions(8).slice(0, 46))).bug, 'mirrors-missing');
  const { right, missing, correct } = check(`${await complete(30)}`);
  assert.deepEqual([right, missing, correct], [1, null, false]);
});

test('bad arguments and bad text are named, and the next call works', () => {
  for (const [call, name, message] of [
    [() => parse(5), 'TypeError', 'text must be a string, but is 5'],
    [() => check(), 'TypeError', 'text must be a string, but is undefined'],
    [() => check('Q..\n.Q\n..Q'), 'RangeError', 'line 2 has 2 squares, but the others have 3'],
    [() => parse(' '.repeat(32 * 2 ** 20 + 1)), 'RangeError', /32 MB/],
    [() => parse('♛'.repeat(12e6)), 'RangeError', /32 MB/],
    [() => parse('['.repeat(1e6)), 'RangeError', /nested deeper than the limit of 32/],
    [() => format('0123', 'fen'), 'TypeError', /^solution must be an array/],
    [() => format([], 'fen'), 'RangeError', /^solution must be an array of 1 to 32/],
    [
      () => format([0, 2], 'fen'),
      'RangeError',
      /^solution\[1\] must be a whole number from 0 to 1/,
    ],
    [() => format([0], 'png'), 'RangeError', /^notation must be 'leetcode', .* but is "png"/],
  ]) {
    assert.throws(call, { name, message });
    assert.equal(parse('1').n, 1);
  }
});

test('a long text is not cut inside a character', () => {
  const board = '👑...\n....\n....\n....';
  assert.deepEqual(parse(' '.repeat(2 ** 19 - 1) + board).boards, [[[0, 0]]]);
});

test('a board full of queens lists only its first 500 attacks', () => {
  const [{ attacks }] = check(`${'Q'.repeat(32)}\n`.repeat(32)).firstWrong;
  assert.equal(attacks.length, 500);
});
