import assert from 'node:assert/strict';
import { test } from 'node:test';
import { count } from 'nqueens-wasm';
import { publishedTotal } from '../api/oracle.js';

test('a total past 2^32 is exact', async () => {
  assert.ok(publishedTotal(19) > 2 ** 32);
  assert.equal(await count(19), publishedTotal(19));
});
