// In a process of its own, so that the spies are there before the first worker.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { count, solutionAt, solutions } from 'nqueens-wasm';
import { publishedTotal } from './oracle.js';

const spyOn = (t, method) => t.mock.method(Worker.prototype, method).mock;

test('jumps in one puzzle share a count, and one that is aborted leaves it to the others', async (t) => {
  const sent = spyOn(t, 'postMessage');
  const puzzle = { n: 13, blocked: [[6, 6]] };
  const controller = new AbortController();
  const aborted = solutionAt(puzzle, 0, { workers: 1, signal: controller.signal });
  const jumps = Array.from({ length: 30 }, (_, index) => solutionAt(puzzle, index, { workers: 1 }));
  controller.abort();
  await assert.rejects(aborted, { name: 'AbortError' });
  const all = solutions(puzzle);
  for (const found of await Promise.all(jumps)) assert.deepEqual(found, all.next().value);
  const counts = sent.calls.filter(({ arguments: [call] }) => {
    const [name, args] = call.argumentList.map(({ value }) => value);
    return name === 'countSpan' && args[3].from === 0 && args[3].path.length === 0;
  });
  assert.equal(counts.length, 1);
});

test('a worker whose reply waits behind a blocked thread is not taken for dead', async (t) => {
  await count(12, { workers: 1 });
  const ended = spyOn(t, 'terminate');
  const counting = count(13, { workers: 1 });
  await new Promise(setImmediate);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3200);
  assert.deepEqual([await counting, ended.callCount()], [publishedTotal(13), 0]);
});
