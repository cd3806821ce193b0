import assert from 'node:assert/strict';
import { test } from 'node:test';
import { complete, count, countFundamental, heatmap, symmetries } from 'nqueens-wasm';
import {
  isSolution,
  naiveHeat,
  naiveImages,
  naiveSolutions,
  ONE_COLOUR,
  published,
  publishedTotal,
  randomPuzzles,
} from './oracle.js';

test('countFundamental agrees with A002562 up to 16', async () => {
  for (let n = 1; n <= 16; n++) {
    assert.equal(await countFundamental(n), published.fundamental.values[n]);
  }
});

test('symmetries gives each distinct image once, the solution first', () => {
  const distinct = (boards) => [...new Set(boards.map(String))].sort();
  for (const solution of [1, 4, 5, 6, 8].flatMap((n) => naiveSolutions(n))) {
    const images = symmetries(solution);
    assert.deepEqual(images[0], solution);
    assert.deepEqual(images.map(String).sort(), distinct(naiveImages(solution)));
  }
});

test('heatmap and complete agree with the oracle on seeded puzzles and the judges’ samples', async () => {
  const samples = [...randomPuzzles(5, 100, 1, 11), ...published.puzzles];
  for (const { n, pinned, blocked, count: total } of samples) {
    const puzzle = { n, pinned, blocked };
    const all = naiveSolutions(puzzle);
    assert.equal(await count(puzzle), total ?? all.length);
    assert.deepEqual(await heatmap(puzzle), naiveHeat(puzzle.n, all));
    const solution = await complete(puzzle);
    assert.equal(solution === undefined, all.length === 0);
    assert.ok(!solution || all.map(String).includes(`${solution}`));
  }
});

test('on a large board, each row of the heat map sums to the count, and a square’s number is its count', async () => {
  for (const n of [16, 17]) {
    const heat = await heatmap(n);
    for (const row of heat)
      assert.equal(
        row.reduce((sum, more) => sum + more),
        publishedTotal(n),
      );
    for (const [row, col] of [
      [8, 3],
      [14, 5],
    ])
      assert.equal(heat[row][col], await count({ n, pinned: [[row, col]] }));
  }
});

test('complete solves every empty board that has a solution, and keeps to pins on a huge one', async () => {
  for (let n = 1; n <= 32; n++) {
    const solution = await complete(n);
    assert.ok(
      n === 2 || n === 3 ? solution === undefined : solution.length === n && isSolution(solution),
    );
  }
  const solution = await complete({
    n: 32,
    pinned: [
      [31, 0],
      [15, 15],
    ],
  });
  assert.ok(isSolution(solution) && solution[31] === 0 && solution[15] === 15);
});

test('a completion that would not end can be aborted, in a worker or in slices', async () => {
  const blocked = ONE_COLOUR;
  for (const workers of [0, 1]) {
    const signal = AbortSignal.timeout(100);
    await assert.rejects(complete({ n: 32, blocked }, { signal, workers }), {
      name: 'TimeoutError',
    });
  }
});

test('rows that outnumber the columns left to them are seen at once', async () => {
  const blocked = Array.from({ length: 17 * 16 }, (_, at) => [Math.floor(at / 16), 16 + (at % 16)]);
  assert.equal(await complete({ n: 32, blocked }), undefined);
});
