// The textbook conventions: filling columns, and the genetic algorithm's figure.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { localSearch } from 'nqueens-wasm';
import { ALGORITHMS, naiveTrace } from '../api/trace-oracle.js';
import { open, www } from './headless.js';

const { english, local, searchSentence } = www;

const transposed = (queens) => queens.map(([row, col]) => [col, row]).sort(([a], [b]) => a - b);

/** Swaps rows and columns. A square is always named with its row first. */
const swapped = (text) =>
  text
    .replace(/\b(row) (\d+), column (\d+)/gi, (_, row, r, c) => `${row[0]}#ow ${c}, c#olumn ${r}`)
    .replace(/\b(row|column)(?=s?\b)/gi, (word) => {
      const other = /row/i.test(word) ? 'column' : 'row';
      return /^[A-Z]/.test(word) ? other[0].toUpperCase() + other.slice(1) : other;
    })
    .replaceAll('#', '')
    .replace('the left', 'the top');

for (const algorithm of ALGORITHMS) {
  test(`${algorithm}: by columns, each step is the oracle's, transposed`, async () => {
    const board = await open(`n=5&mode=search&algorithm=${algorithm}&show=by-columns`);
    for (const { queens } of naiveTrace(5, algorithm).snapshots) {
      assert.deepEqual(board.model.queens, transposed(queens));
      await board.step(1);
    }
  });

  test(`${algorithm}: by columns, each sentence has its rows and columns swapped`, async () => {
    const link = `n=5&mode=search&algorithm=${algorithm}&panels=code&show=lines`;
    const [byRows, byColumns] = [await open(link), await open(`${link}+by-columns`)];
    const said = ({ model }) => english.say(...searchSentence(model));
    for (; byRows.model.navigation.canStep(1); await byRows.step(1), await byColumns.step(1))
      assert.equal(said(byColumns), swapped(said(byRows)));
  });
}

test('by columns, pins and blocks stay on their squares', async () => {
  const board = await open('n=6&mode=search&pinned=0,1&blocked=2,2&show=given+first+by-columns');
  await board.act(board.model.navigation.toLast);
  assert.deepEqual(board.columns, [1, 3, 5, 0, 2, 4]);
});

test('by columns, Predict expects the next square down the column', async () => {
  const board = await open('n=4&mode=search&step=1&show=predict+by-columns');
  const tap = ({ view }, square) => view.mode.tap(view, square);
  tap(board, [1, 2]);
  assert.match(board.words, /Column 2 is not next/);
  tap(board, [2, 1]);
  assert.deepEqual((await board.settled()).model.queens, [
    [0, 0],
    [2, 1],
  ]);
});

const digitsOf = ({ queens }) => queens.map((row) => row + 1).join('');

test('one click shows the published figure, and its link opens it again', async () => {
  const clicked = await (await open('mode=local&method=genetic')).act(local.textbookPopulation);
  for (const board of [clicked, await open(clicked.link)]) {
    const figure =
      /24748552.*24\D+31%.*32752411.*23\D+29%.*24415124.*20\D+26%.*32543213.*11\D+14%/s;
    assert.match(board.words, figure);
    const { fittest, breeding } = (await board.step(1)).model.frame.detail;
    assert.deepEqual([breeding.parents.map(digitsOf), breeding.cut], [['32752411', '24748552'], 3]);
    assert.deepEqual(fittest.slice(0, 2).map(digitsOf), ['32748552', '24752411']);
  }
});

test('the roulette never chooses a board with no fitness', async () => {
  // All the queens of the first board attack each other.
  const parents = [
    [0, 0, 0, 0],
    [1, 3, 1, 3],
  ];
  const children = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const settings = {
      method: 'genetic',
      selection: 'roulette',
      parents,
      mutation: 0,
      seed,
      limit: 3,
    };
    children.add(`${(await localSearch(4, settings)).queens}`);
  }
  assert.deepEqual([...children], ['1,3,1,3']);
});

test('a population with a mistake is refused, and the mistake is named', async () => {
  const board = await open('mode=local&method=genetic&parents=24748552+3275241');
  assert.match(board.words, /3275241/);
  assert.equal(board.model.settings.parents, undefined);
  await assert.rejects(
    localSearch(4, {
      method: 'genetic',
      parents: [
        [0, 1, 2, 3],
        [0, 1],
      ],
    }),
    /parents\[1\]/,
  );
});
