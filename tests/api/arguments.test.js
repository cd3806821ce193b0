import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  check,
  complete,
  count,
  countFundamental,
  heatmap,
  indexOf,
  parse,
  solutionAt,
  solutions,
  solveNQueens,
  symmetries,
  totalNQueens,
  trace,
} from 'nqueens-wasm';

const BAD_SIZES = [
  [-1, RangeError, '-1'],
  [0, RangeError, '0'],
  [8.5, RangeError, '8.5'],
  [33, RangeError, '33'],
  [Number.NaN, RangeError, 'NaN'],
  [Number.POSITIVE_INFINITY, RangeError, 'Infinity'],
  [2 ** 32 + 8, RangeError, '4294967304'],
  ['8', TypeError, '"8"'],
  ['é'.repeat(1000), TypeError, 'éé…'],
  ['\ud800', TypeError, 'ud800'],
  [8n, TypeError, '8n'],
  [null, TypeError, 'null'],
  [undefined, TypeError, 'undefined'],
  [true, TypeError, 'true'],
  [[8], TypeError, 'an array'],
  [Symbol('eight'), TypeError, 'Symbol(eight)'],
  [() => 8, TypeError, 'a function'],
];

const isError = (kind, parts) => (error) => {
  assert.equal(error.constructor, kind, error.message);
  for (const part of parts) assert.ok(error.message.includes(part), error.message);
  return true;
};

function assertRefuses(call, kind, ...parts) {
  assert.throws(call, isError(kind, parts));
  assert.equal(totalNQueens(6), 4, 'the next call works');
}

async function assertRejects(promise, kind, ...parts) {
  await assert.rejects(promise, isError(kind, parts));
  assert.equal(await count(6), 4, 'the next call works');
}

test('a bad size gets an error that names it, its value and what is allowed', () => {
  for (const [value, kind, shown] of BAD_SIZES) {
    assertRefuses(() => solveNQueens(value), kind, 'n must be', '1 to 14', shown);
    assertRefuses(() => totalNQueens(value), kind, 'n must be', '1 to 18', shown);
    assertRefuses(() => solutions(value), kind, 'must be', '1 to 32', shown);
    assertRefuses(() => solutions({ n: value }), kind, 'puzzle.n must be', '1 to 32', shown);
  }
});

test('no other number is coerced either', async () => {
  const wrong = BAD_SIZES.filter(([value]) => [-1, 8.5, Number.NaN, '8', null].includes(value));
  const wrapped = BAD_SIZES.filter(([value]) => value === 2 ** 32 + 8);
  for (const [value, kind, shown] of [...wrong, ...wrapped]) {
    await assertRejects(countFundamental(value), kind, 'n must be', shown);
    await assertRejects(count(8, { workers: value }), kind, 'job.workers must be', shown);
    await assertRejects(count({ n: 9, pinned: [[value, 0]] }), kind, 'pinned[0][0]', shown);
    await assertRejects(count({ n: 9, blocked: [[0, value]] }), kind, 'blocked[0][1]', shown);
  }
  for (const [value, kind, shown] of wrong) {
    await assertRejects(solutionAt(8, value), kind, 'index must be', shown);
    assertRefuses(() => trace(8, 'flags').at(value), kind, 'step must be', shown);
  }
  // These may be that large, and must not wrap round to 8.
  assert.equal(await solutionAt(8, 2 ** 32 + 8), undefined);
  assert.equal(trace(8, 'flags').at(2 ** 32 + 8), undefined);
  assert.equal(await indexOf(4, [2 ** 32 + 1, 3, 0, 2]), -1);
});

test('past a limit, the error points to what to use instead', () => {
  assertRefuses(() => solveNQueens(15), RangeError, '15', 'solutions(n)');
  assertRefuses(() => totalNQueens(19), RangeError, '19', 'count(n)');
});

test('a bad square gets an error that says where it is', () => {
  for (const key of ['pinned', 'blocked']) {
    const refuses = (squares, kind, ...parts) =>
      assertRefuses(() => solutions({ n: 8, [key]: squares }), kind, `puzzle.${key}`, ...parts);
    refuses('4,1', TypeError, 'an array of [row, col] pairs', '"4,1"');
    refuses(null, TypeError, 'null');
    refuses([4, 1], TypeError, '[0] must be a [row, col] pair');
    refuses([[1, 2, 3]], TypeError, 'length 3');
    refuses(new Array(2 ** 31), TypeError, '[0]', 'undefined');
    refuses([[0, 8]], RangeError, '[0][1]', '0 to 7', '8');
    refuses([[-1, 0]], RangeError, '[0][0]', '-1');
    refuses([[256, 0]], RangeError, '256');
    refuses([[0.5, 0]], RangeError, '0.5');
    refuses([['1', 0]], TypeError, '"1"');
  }
});

test("an exception from the caller's own getter passes through", () => {
  const puzzle = {
    get n() {
      throw new SyntaxError('mine');
    },
  };
  assertRefuses(() => solutions(puzzle), SyntaxError, 'mine');
});

test('a background job rejects a bad puzzle, index or solution', async () => {
  for (const [value, kind, shown] of BAD_SIZES) {
    for (const call of [
      count,
      complete,
      heatmap,
      (n) => solutionAt(n, 0),
      (n) => indexOf(n, [0]),
    ]) {
      await assertRejects(call(value), kind, 'must be', '1 to 32', shown);
    }
  }
  await assertRejects(count(21), RangeError, '1 to 20', '21', 'minutes');
  for (const index of [-1, 0.5, Number.NaN, 2 ** 53]) {
    await assertRejects(solutionAt(8, index), RangeError, 'index must be', `${index}`);
  }
  await assertRejects(solutionAt(8, '1'), TypeError, 'index must be', '"1"');
  await assertRejects(indexOf(4, '1302'), TypeError, 'solution must be', '"1302"');
  await assertRejects(indexOf(4, ['.Q..']), TypeError, 'solution[0] must be a number');
});

test('a background job rejects bad options', async () => {
  await assertRejects(count(8, null), TypeError, 'job must be', 'null');
  await assertRejects(count(8, AbortSignal.abort()), TypeError, 'job must be', '{ signal?');
  await assertRejects(count(8, { signal: new AbortController() }), TypeError, 'job.signal');
  await assertRejects(count(8, { onProgress: 1 }), TypeError, 'job.onProgress', 'a function');
  await assertRejects(count(8, { workers: 65 }), RangeError, 'job.workers', '0 to 64', '65');
  await assertRejects(count(8, { workers: '2' }), TypeError, 'job.workers', '"2"');
});

test('a trace refuses a bad size, algorithm or step', () => {
  for (const [value, kind, shown] of BAD_SIZES) {
    assertRefuses(() => trace(value, 'flags'), kind, 'must be', '1 to 32', shown);
  }
  assertRefuses(() => trace({ n: 4, pinned: [[4, 0]] }, 'arc'), RangeError, 'puzzle.pinned[0][0]');
  assertRefuses(() => trace(8, 'bogo'), RangeError, 'algorithm must be', "'fewest'", '"bogo"');
  assertRefuses(() => trace(8), TypeError, 'algorithm must be', 'undefined');
  for (const step of [-1, 0.5, Number.NaN, 2 ** 53]) {
    assertRefuses(() => trace(8, 'scan').at(step), RangeError, 'step must be', `${step}`);
  }
  assertRefuses(() => trace(8, 'scan').at('1'), TypeError, 'step must be', '"1"');
});

test('the functions that explore refuse what is past their limits, or no solution', async () => {
  await assertRejects(heatmap(21), RangeError, '1 to 20', '21', 'minutes');
  await assertRejects(countFundamental(21), RangeError, '1 to 20', '21', 'minutes');
  await assertRejects(countFundamental({ n: 8 }), TypeError, 'n must be', 'an object');
  assertRefuses(() => symmetries('1302'), TypeError, 'solution must be', '"1302"');
  for (const columns of [[], [0, 1], [1, 3, 0, 4], [1, 3, 0.5, 2], Array(33).fill(0)]) {
    assertRefuses(() => symmetries(columns), RangeError, 'solution must be', 'none attacks');
  }
});

test('an unknown key is an error, but a result of parse is a puzzle', async () => {
  const named = (key) => ({ name: 'TypeError', message: new RegExp(`unknown key .${key}.`) });
  assert.throws(() => check('[1, 3, 0, 2]', { size: 8 }), named('size'));
  await assert.rejects(count({ n: 8, pins: [[0, 0]] }), named('pins'));
  await assert.rejects(count(8, { worker: 1 }), named('worker'));
  assert.equal(await count(parse('.*..\n....\n....\n....')), 1);
});
