import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trace } from 'nqueens-wasm';
import { published, publishedTotal, seededRandom } from './oracle.js';
import { ALGORITHMS, LOOKING_AHEAD, naiveTrace } from './trace-oracle.js';

const withoutVariables = ({ variables, ...rest }) => rest;
const setFlags = (flags) => flags.flatMap((isSet, index) => (isSet ? index : []));

test('every step of every algorithm is the oracle’s, forward and backward', () => {
  for (const algorithm of ALGORITHMS) {
    for (let n = 1; n <= 6; n++) {
      const { snapshots } = naiveTrace(n, algorithm);
      const run = trace(n, algorithm);
      assert.equal(run.length, snapshots.length - 1);
      for (const step of [...snapshots.keys(), ...[...snapshots.keys()].reverse()]) {
        assert.deepEqual(
          withoutVariables(run.at(step)),
          snapshots[step],
          `${algorithm} ${n} ${step}`,
        );
      }
      assert.equal(run.at(run.length + 1), undefined);
    }
  }
});

test('from pins and blocks too, every step is the oracle’s', () => {
  const random = seededRandom(14);
  for (let round = 0; round < 60; round++) {
    const n = 3 + random(5);
    const squares = (most) => [
      ...new Map(
        Array.from({ length: random(most + 1) }, () => [random(n), random(n)]).map((square) => [
          `${square}`,
          square,
        ]),
      ).values(),
    ];
    const puzzle = { n, pinned: squares(2), blocked: squares(n) };
    for (const algorithm of ALGORITHMS) {
      const run = trace(puzzle, algorithm);
      const steps = Array.from({ length: run.length + 1 }, (_, step) => run.at(step));
      assert.deepEqual(steps.map(withoutVariables), naiveTrace(puzzle, algorithm).snapshots);
    }
  }
});

test('a trace outlasts its checkpoints, and a change of the puzzle that was passed', () => {
  const puzzle = { n: 7, blocked: [[0, 0]] };
  const [run, { snapshots }] = [trace(puzzle, 'arc'), naiveTrace(puzzle, 'arc')];
  puzzle.blocked[0][1] = 3;
  for (let other = 0; other < 5000; other++)
    trace(
      {
        n: 5,
        blocked: [[0, other % 5], ...[...(other >> 2).toString(5)].map((col, row) => [row, +col])],
      },
      ALGORITHMS[other % 7],
    );
  assert.deepEqual(withoutVariables(run.at(run.length)), snapshots.at(-1));
});

test('seeking equals replaying, for seeded random steps', () => {
  const random = seededRandom(4);
  for (const algorithm of ALGORITHMS) {
    const { snapshots } = naiveTrace(9, algorithm);
    const run = trace(9, algorithm);
    for (let seeks = 0; seeks < 300; seeks++) {
      const step = random(snapshots.length);
      assert.deepEqual(withoutVariables(run.at(step)), snapshots[step]);
    }
  }
});

test('the whole of n = 12 can be reached', () => {
  const placed = published.placements.values[12].slice(1).reduce((sum, more) => sum + more);
  for (const algorithm of ALGORITHMS) {
    const run = trace(12, algorithm);
    const last = run.at(run.length);
    assert.equal(last.solutions, publishedTotal(12));
    assert.equal(last.placed + last.rejected + last.removed + last.solutions, run.length);
    assert.ok(LOOKING_AHEAD.includes(algorithm) ? last.placed < placed : last.placed === placed);
  }
});

test('each algorithm has its own variables', () => {
  // Queens on (0,0), (1,2), (2,4) and (3,1).
  assert.deepEqual(trace(8, 'scan').at(27).variables, { queens: [0, 2, 4, 1] });
  const { cols, rising, falling } = trace(8, 'flags').at(27).variables;
  assert.deepEqual([cols.length, rising.length, falling.length], [8, 15, 15]);
  assert.deepEqual([cols, rising, falling].map(setFlags), [
    [0, 1, 2, 4],
    [0, 3, 4, 6],
    [5, 7, 8, 9],
  ]);
  assert.deepEqual(trace(8, 'merged').at(27).variables, {
    taken: [...cols, ...rising, ...falling],
  });
  assert.deepEqual(trace(8, 'bitmask').at(4).variables, {
    cols: 0b00010111,
    rising: 0b00000101,
    falling: 0b01110100,
    free: 0b10001000,
  });
  for (const algorithm of ['forward', 'fewest'])
    assert.deepEqual(trace(4, algorithm).at(1).variables, {
      choices: [[0], [2, 3], [1, 3], [1, 2]],
    });
  assert.deepEqual(trace(4, 'arc').at(3).variables, { choices: [[1], [3], [0], [2]] });
});

test('snapshots are plain data of the caller’s own', () => {
  for (const algorithm of ALGORITHMS) {
    const run = trace(32, algorithm);
    for (const step of [0, 1, 2, 500]) {
      const copy = JSON.parse(JSON.stringify(run.at(step)));
      run.at(step).queens.push('mine');
      assert.deepEqual(run.at(step), copy);
    }
  }
});

test('above n = 12 there is no length, stepping works both ways, and a far seek is refused', () => {
  for (const algorithm of ALGORITHMS) {
    for (const n of [13, 32]) {
      const run = trace(n, algorithm);
      assert.equal(run.length, undefined);
      const [early, late] = [run.at(900_000), run.at(1_800_000)];
      run.at(1_800_001);
      assert.deepEqual([run.at(1_800_000), run.at(1_000_000) && run.at(900_000)], [late, early]);
      assert.throws(
        () => run.at(5_000_000),
        /^RangeError: step must be within .* 900000.* 5000000$/,
      );
      assert.equal(run.at(0).event, 'start');
    }
  }
});
