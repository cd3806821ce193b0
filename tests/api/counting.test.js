import assert from 'node:assert/strict';
import { test } from 'node:test';
import { count, indexOf, solutionAt, solutions, totalNQueens } from 'nqueens-wasm';
import {
  isSolution,
  naiveSolutions,
  published,
  publishedTotal,
  randomPuzzles,
  seededRandom,
} from './oracle.js';

function firstSolutions(puzzle, howMany) {
  const iterator = solutions(puzzle);
  return Array.from({ length: howMany }, () => iterator.next().value);
}

test('count and totalNQueens agree with A000170 up to 16', async () => {
  for (let n = 1; n <= 16; n++) {
    assert.equal(await count(n), publishedTotal(n));
    assert.equal(totalNQueens(n), publishedTotal(n));
  }
});

test('count, solutionAt and indexOf agree with the oracle on seeded puzzles', async () => {
  const random = seededRandom(3);
  for (const puzzle of [1, 2, 3, ...randomPuzzles(52, 120, 1, 11)]) {
    const all = naiveSolutions(puzzle);
    const about = JSON.stringify(puzzle);
    assert.equal(await count(puzzle), all.length, about);
    assert.equal(await solutionAt(puzzle, all.length), undefined, about);
    for (const index of all.length > 0 ? [0, random(all.length), all.length - 1] : []) {
      assert.deepEqual(await solutionAt(puzzle, index), all[index], about);
      assert.equal(await indexOf(puzzle, all[index]), index, about);
    }
  }
});

test('the counts with a queen on each square of a row sum to the total', async () => {
  for (const [n, row] of [
    [14, 0],
    [15, 7],
  ]) {
    const pins = Array.from({ length: n }, (_, col) => ({ n, pinned: [[row, col]] }));
    const counts = await Promise.all(pins.map((puzzle) => count(puzzle)));
    assert.equal(
      counts.reduce((sum, more) => sum + more),
      publishedTotal(n),
    );
  }
});

test('jumps land where the plain search gets to', async () => {
  for (const puzzle of [13, { n: 14, pinned: [[5, 2]], blocked: [[0, 3]] }]) {
    const all = [...solutions(puzzle)];
    for (let index = 0; index < all.length; index += 997) {
      assert.deepEqual(await solutionAt(puzzle, index), all[index]);
    }
  }
});

test('rank and unrank are inverses on large boards, and mirror the order', async () => {
  const random = seededRandom(16);
  for (const n of [15, 16, 17]) {
    const last = publishedTotal(n) - 1;
    for (const index of [0, last, ...Array.from({ length: 12 }, () => random(last))]) {
      const solution = await solutionAt(n, index);
      assert.ok(isSolution(solution));
      assert.equal(await indexOf(n, solution), index);
      const mirrored = solution.map((col) => n - 1 - col);
      assert.equal(await indexOf(n, mirrored), last - index);
    }
    assert.equal(await solutionAt(n, last + 1), undefined);
  }
});

test('a small index on a huge board needs no total', async () => {
  const first = firstSolutions(28, 6);
  assert.deepEqual(first[0], published.first.values[28]);
  assert.deepEqual(await solutionAt(28, 5), first[5]);
  assert.equal(await indexOf(28, first[5]), 5);
});

test('a huge board with enough pins is counted', async () => {
  const pinned = published.first.values[32].map((col, row) => [row, col]).slice(0, 18);
  assert.equal(await count({ n: 32, pinned }), [...solutions({ n: 32, pinned })].length);
});

test('indexOf gives -1 for any list of numbers that is no solution', async () => {
  for (const columns of [
    [],
    [1, 3, 0],
    [1, 3, 0, 2, 4],
    [0, 1, 2, 3],
    [1, 3, 0, 258],
    [1, 3, 0.5, 2],
  ]) {
    assert.equal(await indexOf(4, columns), -1, `${columns}`);
  }
  assert.equal(await indexOf({ n: 4, blocked: [[0, 1]] }, [1, 3, 0, 2]), -1);
  assert.equal(await indexOf({ n: 4, blocked: [[0, 1]] }, [2, 0, 3, 1]), 0);
});
