import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { complete, count, indexOf, solutionAt } from 'nqueens-wasm';
import { publishedTotal } from './oracle.js';

/** Minutes of work: a test that waits for it to end has failed. */
const ENDLESS = 20;

/** What a program prints, with `count` in scope and a pool of its own. */
function outputOf(program) {
  const source = `import { count } from 'nqueens-wasm'; ${program}`;
  const options = { encoding: 'utf8', timeout: 120_000 };
  return execFileSync(process.execPath, ['--input-type=module', '-e', source], options).trim();
}

test('the parts sum to the whole for any number of workers', async () => {
  const sparse = { n: 22, pinned: [0, 2, 4, 1, 3, 9, 13, 16].map((col, row) => [row, col]) };
  const expected = await count(sparse);
  for (const workers of [0, 1, 2, 3, 7]) {
    assert.equal(await count(15, { workers }), publishedTotal(15));
    assert.equal(await count(6, { workers }), 4);
    assert.equal(await count(sparse, { workers }), expected);
  }
});

test('progress rises in many steps and ends at 1', async (t) => {
  // A clock that every look advances, so that slices hold the same work on any machine.
  let now = Date.now();
  t.mock.method(Date, 'now', () => ++now);
  const jobs = [(job) => count(15, job), (job) => solutionAt(15, 1_500_000, job)];
  for (const run of jobs) {
    const seen = [];
    await run({ workers: 0, onProgress: (fraction) => seen.push(fraction) });
    assert.ok(seen.every((fraction, at) => fraction > (seen[at - 1] ?? 0)));
    assert.ok(seen.filter((fraction) => fraction > 0.2 && fraction < 0.8).length >= 3, `${seen}`);
    assert.equal(seen.at(-1), 1);
  }
});

test("an aborted job rejects with the signal's reason, and reports no more", async () => {
  const jobs = [(job) => count(ENDLESS, job), (job) => solutionAt(ENDLESS, 2e10, job)];
  for (const run of jobs) {
    for (const workers of [0, 2]) {
      const controller = new AbortController();
      const reason = new Error('enough');
      let reports = 0;
      const onProgress = () => ++reports && controller.abort(reason);
      const job = run({ workers, signal: controller.signal, onProgress });
      await assert.rejects(job, (error) => error === reason);
      assert.equal(await count(14, { workers }), publishedTotal(14));
      assert.equal(reports, 1);
    }
  }
});

test('a job that is aborted already does not start', async () => {
  const job = { signal: AbortSignal.abort('never'), onProgress: assert.fail };
  for (const result of [count(4, job), solutionAt(4, 0, job), indexOf(4, [1, 3, 0, 2], job)]) {
    await assert.rejects(result, (reason) => reason === 'never');
  }
});

test('a short job is not stuck behind long ones', async () => {
  const controller = new AbortController();
  const long = [ENDLESS, 19].map((n) => count(n, { signal: controller.signal }));
  assert.equal(await count(14, { workers: 1 }), publishedTotal(14));
  controller.abort();
  for (const job of long) await assert.rejects(job, { name: 'AbortError' });
});

test("an exception from the caller's onProgress rejects the job", async () => {
  const onProgress = () => {
    throw new SyntaxError('mine');
  };
  await assert.rejects(count(ENDLESS, { onProgress }), SyntaxError);
});

test('a running job keeps the process alive, and idle workers do not', () => {
  assert.equal(outputOf('count(15, { workers: 2 }).then(console.log)'), `${publishedTotal(15)}`);
});

test('a worker that dies loses no part and counts none twice', () => {
  for (const every of [2, 5]) {
    const [total, deaths] = outputOf(`
      import { Worker } from 'node:worker_threads';
      const { postMessage } = Worker.prototype;
      let [sent, deaths] = [0, 0];
      Worker.prototype.postMessage = function (...args) {
        postMessage.apply(this, args);
        if (++sent % ${every} === 0 && deaths++ < 6) this.terminate();
      };
      console.log(await count(16, { workers: 2 }), deaths);`).split(' ');
    assert.equal(total, `${publishedTotal(16)}`);
    assert.ok(Number(deaths) > 0);
  }
});

test('where workers are refused, the calling thread counts', () => {
  const output = outputOf(`
    process.getBuiltinModule('node:worker_threads').Worker = function () { throw new Error('no'); };
    console.log(await count(15));`);
  assert.equal(output, `${publishedTotal(15)}`);
});

test('a completion that takes too long reports progress meanwhile', async () => {
  const squares = Array.from({ length: 32 * 32 }, (_, at) => [at >> 5, at & 31]);
  const blocked = squares.filter(([row, col]) => (row + col) % 2 === 1);
  const controller = new AbortController();
  const seen = [];
  const onProgress = (fraction) => seen.push(fraction) === 3 && controller.abort();
  await assert.rejects(complete({ n: 32, blocked }, { signal: controller.signal, onProgress }));
  assert.ok(seen[0] > 0 && seen[0] < seen[1] && seen[1] < seen[2] && seen[2] < 1, `${seen}`);
});
