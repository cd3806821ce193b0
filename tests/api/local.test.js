import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, countAttacks, localSearch, trials } from 'nqueens-wasm';

const METHODS = ['min-conflicts', 'hill-climbing', 'annealing', 'genetic'];

const naiveAttacks = (queens) =>
  queens.flatMap((col, row) =>
    queens.slice(0, row).filter((other, at) => [0, row - at].includes(Math.abs(other - col))),
  ).length;

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const stepsOf = (all, isSolved) =>
  mean(all.filter(({ solved }) => solved === isSolved).map(({ steps }) => steps));
const shareOf = (all) => mean(all.map(({ solved }) => Number(solved)));

function assertNear(value, published, tolerance) {
  assert.ok(Math.abs(value - published) <= tolerance, `${value} is not about ${published}`);
}

// The published figures are from Russell and Norvig, Artificial Intelligence: A Modern Approach.

test("the textbook's boards have its attacks and its fitnesses", () => {
  const board = [4, 5, 6, 3, 4, 5, 6, 5];
  assert.equal(countAttacks(board), 17);
  assert.deepEqual(
    board.map((_, row) => countAttacks(board.with(row, 0))),
    [18, 12, 14, 13, 13, 12, 14, 14],
  );
  const fitness = (digits) => 28 - countAttacks([...digits].map((digit) => digit - 1));
  assert.deepEqual(['24748552', '32752411', '24415124', '32543213'].map(fitness), [24, 23, 20, 11]);
});

test("hill climbing has the textbook's rates and lengths", async () => {
  const climb = (settings) => trials(8, { method: 'hill-climbing', runs: 10_000, ...settings });
  const plain = await climb({});
  assertNear(shareOf(plain), 0.14, 0.015);
  assertNear(stepsOf(plain, true), 4, 0.2);
  assertNear(stepsOf(plain, false), 3, 0.2);
  const sideways = await climb({ sideways: 100 });
  assertNear(shareOf(sideways), 0.94, 0.015);
  assertNear(stepsOf(sideways, true), 21, 2.5);
  assertNear(stepsOf(sideways, false), 64, 8);
  const restarted = await climb({ restarts: 1000 });
  assert.equal(shareOf(restarted), 1);
  assertNear(stepsOf(restarted, true), 22, 1.5);
});

test('a million queens take some dozens of moves, and Check accepts them', async () => {
  const { solved, queens, steps } = await localSearch(1_000_000, { seed: 2 });
  assert.deepEqual([solved, steps], [true, 42]);
  assert.ok(check(JSON.stringify(queens), { want: 'one' }).correct);
  assert.equal(countAttacks(queens.fill(7)), (1e6 * (1e6 - 1)) / 2);
});

test('a result is what trying every pair finds, and a trial is the run of its seed', async () => {
  const runs = fc.record({
    n: fc.integer({ min: 1, max: 12 }),
    method: fc.constantFrom(...METHODS),
    seed: fc.nat(),
    limit: fc.nat(300),
  });
  const property = fc.asyncProperty(runs, async ({ n, ...settings }) => {
    const { queens, ...result } = await localSearch(n, settings);
    assert.deepEqual(
      [queens.length, result.attacks, countAttacks(queens)],
      [n, naiveAttacks(queens), result.attacks],
    );
    assert.equal(result.solved, result.attacks === 0);
    assert.ok(result.steps <= settings.limit);
    const [trial] = await trials(n, { ...settings, runs: 1 });
    assert.deepEqual(trial, { seed: settings.seed, ...result });
  });
  await fc.assert(property, { seed: 16, numRuns: 150 });
});

test('a seed gives the run that it gave when it was released', async () => {
  const runs = await Promise.all(METHODS.map((method) => localSearch(8, { method })));
  assert.deepEqual(
    runs.map(({ queens, steps }) => `${queens.join('')} in ${steps}`),
    ['26174035 in 8', '25160374 in 5', '25703641 in 104', '25307461 in 13'],
  );
  const totals = [];
  for (const [n, settings] of [
    [6, {}],
    [5000, {}],
    [12, { method: 'hill-climbing', sideways: 3, restarts: 9 }],
    [12, { method: 'annealing', cooling: 0.998 }],
    [9, { method: 'genetic', population: 30 }],
  ])
    totals.push(
      Math.round(50 * mean((await trials(n, { ...settings, runs: 50 })).map(({ steps }) => steps))),
    );
  assert.deepEqual(totals, [4987, 3530, 1949, 162048, 6051]);
});

test('the number of workers, and so where the slices end, changes nothing', async () => {
  const long = { start: Array(20_000).fill(0), limit: 3000 };
  const many = { method: 'genetic', seed: 2 ** 32 - 3, runs: 7, limit: 400 };
  const outcomes = [];
  for (const workers of [0, 1, 3])
    outcomes.push([
      await localSearch(20_000, long, { workers }),
      await trials(20, many, { workers }),
    ]);
  assert.deepEqual(outcomes.slice(1), [outcomes[0], outcomes[0]]);
  assert.deepEqual(
    outcomes[0][1].slice(2, 4).map(({ seed }) => seed),
    [2 ** 32 - 1, 0],
  );
});

test('one queen is solved at once, two and three end unsolved, and min-conflicts solves all else', async () => {
  for (const method of METHODS) {
    assert.deepEqual(await localSearch(1, { method }), {
      solved: true,
      queens: [0],
      attacks: 0,
      steps: 0,
    });
    for (const n of [2, 3])
      assert.equal((await localSearch(n, { method, sideways: 5, restarts: 50 })).solved, false);
  }
  for (let n = 4; n <= 40; n++) assert.equal(shareOf(await trials(n, { runs: 100 })), 1, `${n}`);
});

test('a start is where the run begins, and is left as it was', async () => {
  const start = Object.freeze([0, 1, 2, 3, 4]);
  for (const method of METHODS.slice(0, 3))
    assert.deepEqual(await localSearch(5, { method, start, limit: 0 }), {
      solved: false,
      queens: start,
      attacks: 10,
      steps: 0,
    });
  for (const method of METHODS)
    assert.equal((await localSearch(4, { method, start: [1, 3, 0, 2] })).steps, 0);
});

test('trials report their progress, and can be aborted', async () => {
  const controller = new AbortController();
  const onProgress = (fraction) => controller.abort(fraction);
  await assert.rejects(
    trials(100_000, { runs: 100_000 }, { signal: controller.signal, onProgress }),
    (fraction) => fraction > 0 && fraction < 1,
  );
});

test('a bad setting is refused by name', async () => {
  for (const [call, kind, words] of [
    [() => localSearch(1_000_001), RangeError, /^n must be .* to 1000000, but is 1000001$/],
    [
      () => localSearch(33, { method: 'genetic' }),
      RangeError,
      /to 32.*'min-conflicts' takes larger/,
    ],
    [() => localSearch('8'), TypeError, /^n must/],
    [() => localSearch(8, null), TypeError, /^settings must/],
    [
      () => localSearch(8, { method: 'tabu' }),
      RangeError,
      /^settings.method must be 'min-conflicts'/,
    ],
    [() => localSearch(8, { sideway: 3 }), RangeError, /key of settings.*"sideway"/],
    [() => localSearch(8, { seed: 1.5 }), RangeError, /^settings.seed/],
    [() => localSearch(8, { restarts: -1 }), RangeError, /^settings.restarts/],
    [
      () => localSearch(8, { cooling: Number.NaN }),
      RangeError,
      /^settings.cooling must be a number from 0 to 1/,
    ],
    [() => localSearch(8, { method: 'genetic', limit: 10_001 }), RangeError, /^settings.limit/],
    [
      () => localSearch(8, { start: [0] }),
      RangeError,
      /^settings.start must be an array of 8 columns/,
    ],
    [() => localSearch(2, { start: [0, 2] }), RangeError, /^settings.start\[1\]/],
    [() => trials(8, {}), TypeError, /^settings.runs/],
    [async () => countAttacks([0, '1']), TypeError, /^columns\[1\]/],
    [async () => countAttacks([]), RangeError, /^columns must/],
  ])
    await assert.rejects(
      call,
      (error) => error instanceof kind && words.test(error.message),
      `${call}`,
    );
});
