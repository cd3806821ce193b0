// No right program of the corpus is faulted.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PROGRAMS } from '../programs/index.js';
import { endThreads, examine } from '../verdicts/harness.js';

after(endThreads);

for (const { name, source, language, board } of Object.values(PROGRAMS)) {
  test(`${name} is correct, and its board is found`, async () => {
    const verdict = await examine({ source, language });
    assert.deepEqual([verdict.outcome, verdict.board], ['correct', board]);
  });
}
