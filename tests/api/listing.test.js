import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solutions, solveNQueens, totalNQueens } from 'nqueens-wasm';
import { asRows, naiveSolutions, published, publishedTotal, randomPuzzles } from './oracle.js';

test("solveNQueens gives LeetCode 51's examples", () => {
  assert.deepEqual(solveNQueens(4), [
    ['.Q..', '...Q', 'Q...', '..Q.'],
    ['..Q.', 'Q...', '...Q', '.Q..'],
  ]);
  assert.deepEqual(solveNQueens(1), [['Q']]);
  assert.deepEqual(solveNQueens(2), []);
  assert.deepEqual(solveNQueens(3), []);
});

test("solveNQueens gives the oracle's boards in the oracle's order", () => {
  for (let n = 1; n <= 11; n++) assert.deepEqual(solveNQueens(n), naiveSolutions(n).map(asRows));
});

test('solveNQueens and totalNQueens agree with A000170', () => {
  for (let n = 1; n <= 14; n++) {
    assert.equal(solveNQueens(n).length, publishedTotal(n));
    assert.equal(totalNQueens(n), publishedTotal(n));
  }
});

test('solutions starts with the published first solution for every n', () => {
  for (let n = 1; n <= 32; n++) {
    assert.deepEqual(solutions(n).next().value ?? null, published.first.values[n]);
  }
});

test('solutions agrees with the oracle on seeded puzzles', () => {
  for (const puzzle of randomPuzzles(51, 300, 1, 9)) {
    assert.deepEqual([...solutions(puzzle)], naiveSolutions(puzzle), JSON.stringify(puzzle));
  }
});

test("solutions solves the judges' samples", () => {
  for (const { source, count, solution, ...puzzle } of published.puzzles) {
    const found = [...solutions(puzzle)];
    assert.equal(found.length, count, source);
    if (solution) assert.deepEqual(found, [solution]);
  }
});

test('a repeated square counts once, and impossible pins are no error', () => {
  const count = (pinned, blocked) => [...solutions({ n: 8, pinned, blocked })].length;
  const [corner, onItsDiagonal] = [0, 7].map((line) => [line, line]);
  assert.equal(count([corner, corner]), 4);
  assert.equal(count([corner, onItsDiagonal]), 0);
  assert.equal(count([corner], [corner]), 0);
});

test('iterators share nothing with each other, their results or their puzzle', () => {
  const puzzle = { n: 9, blocked: [[0, 0]] };
  const expected = naiveSolutions(puzzle);
  const [first, second] = [solutions(puzzle), solutions(puzzle)];
  puzzle.blocked.pop();
  for (const [index, solution] of expected.entries()) {
    // Grows the wasm memory under a live iterator.
    if (index === 5) solveNQueens(13);
    first.next().value.fill(0);
    assert.deepEqual(second.next().value, solution);
  }
  assert.ok(first.next().done && second.next().done);
});
