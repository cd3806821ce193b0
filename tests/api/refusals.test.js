import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'nqueens-wasm';

test('a text that cannot be read gets an error that names the line and the cause', () => {
  for (const [text, message] of [
    [
      'Board:\r\n..Q..\r\nQ....\r\n...Q\r\n.Q...\r\n....Q',
      'line 4 has 4 squares, but the others have 5',
    ],
    ['.Q..\n...\nQ...\n..Q.', 'line 2 has 3 squares, but the others have 4'],
    ['1 0 0\n0 0 1 0\n0 1 0', 'line 2 has 4 squares, but the others have 3'],
    ['1Q2/3Q/Q2/2Q1', 'line 1 has 3 squares, but the others have 4'],
    ['1 3 0 2\n2 0 3 1\n2 0 3', 'line 3 has 3 numbers, but the others have 4'],
    ['.Q..\n...Q\nQ...', 'line 1 has rows that do not make up square boards'],
    ['Q..\n..Q\n\nQ..\n..Q\n.Q.\nQ..', 'line 1 has rows that do not make up square boards'],
    ['0 1 0 0\n0 0 0 1\n1 0 0 0', 'line 1 has rows that do not make up square boards'],
    [
      '.Q..\n.?.Q\nQ...\n..Q.',
      'line 2 has a character that is neither a queen nor an empty square',
    ],
    ['\nX = [2, 4, 6, 8|...]', 'line 2 has an incomplete list'],
    ['[[1, 3, 0, 2],\n ... 1 more item\n]', 'line 2 has an incomplete list'],
    ['[0, 4, 7, …, 3]', 'line 1 has an incomplete list'],
    ['[[1, 3, 0, 2],\n [2, 0, 3', 'line 2 has an incomplete list'],
    ['[1, 3, 0, 2]\n[1, 3, 9, 2]', 'line 2 has a square that is off the 4×4 board'],
    ['n = 4\na5', 'line 2 has a square that is off the 4×4 board'],
    ['[1, 3, 0, 2]\n[3, 1, 4, 2]', 'line 2 counts from 1, but the text also contains a 0'],
    [
      '*..\n...\n...\n\n.*.\n...\n...',
      'line 5 starts a second grid of blocked squares; give one at a time',
    ],
    ['A: 2 4 1 3\nB: 3 1 4 2\nC: 1 2 3', 'line 3 has 3 numbers, but the others have 4'],
    ['Q'.repeat(33), 'line 1 has a board larger than the limit of 32×32'],
    ['n = 100\n(1, 2)', 'line 2 has a board larger than the limit of 32×32'],
  ]) {
    assert.throws(() => parse(text), new RangeError(message));
  }
});

test('a board whose characters were lost on the way from a file names the encoding', () => {
  assert.throws(
    () => parse('.Q..\n\ufffdQ\nQ\ufffd\n..Q.'),
    /^RangeError: line 2 .*encoding.*UTF-8/,
  );
});

test('`reading` says what was assumed and what was left out', () => {
  const columns = 'of 4×4, given as the column of each row';
  for (const [text, reading] of [
    ['2 4 1 3\n3 1 4 2', `Read 2 boards ${columns}, counted from 1.`],
    [
      '[[2, 4, 1, 3],',
      `Read 1 board ${columns}, counted from 1. A bracket is never closed, so the text may be incomplete.`,
    ],
    [
      'c3',
      'Read 1 board of 8×8, given as chess squares, with rank 1 at the bottom. The size is a guess: add a line such as n = 6 to set it.',
    ],
    [
      '[1, 3, 0, 2]\n[2, 0, 3, I]\n[2, l, 3, 1]',
      `Read 1 board ${columns}, counted from 0. Line 2 and 1 more look like boards too, but were left out.`,
    ],
    ['1302\n'.repeat(1000), `Read 1000 boards ${columns}, counted from 0.`],
  ]) {
    assert.equal(parse(text).reading, reading);
  }
});
