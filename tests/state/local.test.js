// Local search in the store: its words, its listings, and sizes that no other mode takes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, www } from './headless.js';

const { actions, local } = www;
const METHODS = ['min-conflicts', 'hill-climbing', 'annealing', 'genetic'];

const pairs = (queens) =>
  queens.flatMap((col, row) =>
    queens.slice(0, row).filter((other, at) => [0, row - at].includes(Math.abs(other - col))),
  ).length;

test('with its defaults, each method solves eight queens, and says at each step how they stand', async () => {
  for (const method of METHODS) {
    const board = await open(`mode=local&method=${method}`);
    assert.ok(board.model.transport.last / board.model.transport.speed < 30, method);
    for (; pairs(board.columns) > 0; await board.step(1)) {
      assert.match(board.words, new RegExp(`\\b${pairs(board.columns)} attacking pair`));
      assert.ok(board.model.navigation.canStep(1), method);
    }
    assert.match(board.words, /Solved: no two of the 8 queens attack each other\./);
  }
});

test('a local minimum, a plateau and a restart are named as trying every move finds them', async () => {
  const named = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const board = await open(
      `mode=local&n=8&method=hill-climbing&sideways=1&restarts=1&seed=${seed}`,
    );
    for (let more = true; more && pairs(board.columns) > 0; await board.step(1)) {
      const { columns, words } = board;
      const after = columns.flatMap((own, row) =>
        [...columns.keys()]
          .filter((col) => col !== own)
          .map((col) => pairs(columns.with(row, col))),
      );
      const outlook = ['best move', 'This is a plateau', 'This is a local minimum'][
        1 + Math.sign(Math.min(...after) - pairs(columns))
      ];
      assert.ok(words.includes(outlook), words);
      named.add(outlook).add(words.includes('A new start'));
      more = board.model.navigation.canStep(1);
    }
  }
  assert.equal(named.size, 5);
});

test('a large size stays in this mode, through other modes and a reload', async () => {
  const board = await open('mode=local&n=5000&step=2&pinned=b2&labels=chess');
  const queens = board.model.wide.board.queens();
  assert.match(board.words, /The attacked queen on row [\d,]+, column/);
  await board.tab('solutions');
  assert.equal(board.model.slice.puzzle.n, 8);
  await board.act(actions.resize(6));
  const reloaded = await (await board.reloaded()).tab('local');
  assert.deepEqual(reloaded.model.wide.board.queens(), queens);
  await reloaded.act(local.choose({ method: 'genetic' }));
  assert.match(reloaded.words, /Genetic algorithm supports boards up to 32×32/);
});

test('a temperature is read as it is typed, and no number is rounded to a falsehood', async () => {
  for (const [typed, temperature] of [
    ['1,000', 1000],
    ['0,125', 0.125],
    ['1,5', 1.5],
  ])
    assert.equal(
      (await open(`mode=local&temperature=${typed}`)).model.slice.temperature,
      temperature,
    );
  for (const [link, words] of [
    ['method=annealing&temperature=1000&step=2', /chance is over 99%/],
    ['method=annealing&n=3&step=2000', /T < 0\.001/],
    ['method=annealing&temperature=0', /T = 0 /],
    ['n=3&step=3249', /limit of 3,000 steps, not counting restarts\./],
  ])
    assert.match((await open(`mode=local&${link}`)).words, words);
});

test('a bad setting in a link is named, and the rest works', async () => {
  for (const [key, words] of [
    ['method=tabu', /method must be min-conflicts, .* Using min-conflicts/],
    ['seed=-1', /seed must be a whole number from 0/],
    ['cooling=2', /cooling must be a number from 0 to 1/],
    ['start=1+2', /start must be 8 columns from 0 to 7/],
    ['limit=x', /limit must be a whole number/],
    ['n=1000001', /n must be a whole number from 1 to 1,000,000/],
  ]) {
    const board = await open(`mode=local&${key}`);
    assert.match(board.words, words);
    assert.equal(board.columns.length, 8);
  }
  assert.deepEqual((await open('mode=local&n=4&start=［0，\u00a01, 2 3]')).columns, [0, 1, 2, 3]);
  for (const n of [2, 3])
    assert.match(
      (await open(`mode=local&n=${n}&limit=9&method=annealing&step=9`)).words,
      /limit of 9 steps\. T\w+ queens have no solution/,
    );
});
