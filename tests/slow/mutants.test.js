// What is said of a mutant is true of it in plain CPython or Node, however it is named and laid out.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import fc from 'fast-check';
import { PROGRAMS } from '../programs/index.js';
import { mutantsOf } from '../programs/mutants.js';
import { assertTrue, isWrong } from '../programs/truth.js';
import { endThreads, examine } from '../verdicts/harness.js';
import { restyled } from './restyle.js';

/** All of them take most of an hour, so a run draws this many unless MUTANTS is `all`. */
const DRAWN = 70;
const RESTYLED = 24;
const MIN_SHARE_WITH_CAUSE = 0.7;

const ALL = Object.values(PROGRAMS).flatMap(mutantsOf);
// An endless program takes the oracle many seconds, and one of eight queens the tracer.
const QUICK = ALL.filter(({ size, name }) => size !== 8 && !/^(loop|own-stack)/.test(name));

function draw(count, seed) {
  const subset = fc.shuffledSubarray(QUICK, { minLength: count, maxLength: count });
  return fc.sample(subset, { seed, numRuns: 1, unbiased: true })[0];
}

after(endThreads);

test('no verdict and no cause is false, and most wrong mutants get their cause', async (t) => {
  const tally = { wrong: 0, withCause: 0 };
  for (const mutant of process.env.MUTANTS === 'all' ? ALL : draw(DRAWN, 15)) {
    const verdict = await examine({ source: mutant.source, language: mutant.language });
    tally.withCause += assertTrue(mutant, verdict);
    tally.wrong +=
      verdict.outcome === 'incorrect' || (verdict.outcome === 'unjudged' && isWrong(mutant));
  }
  t.diagnostic(JSON.stringify(tally));
  assert.ok(tally.withCause >= MIN_SHARE_WITH_CAUSE * tally.wrong, JSON.stringify(tally));
});

test('renaming variables and reformatting change no diagnosis', async () => {
  const essence = ({ outcome, kind, n, fault, queens, board }, nameOf) => ({
    ...{ outcome, kind, n, queens },
    names: [fault?.variable, board].map((name) => name?.replace(/\w+$/, nameOf)),
  });
  for (const { name, source, language } of draw(RESTYLED, 16)) {
    const other = await restyled(source, language);
    const before = await examine({ source, language });
    const after = await examine({ source: other.source, language });
    assert.deepEqual(
      essence(after, (word) => word),
      essence(before, (word) => other.names[word] ?? word),
      `${name}\n${other.source}`,
    );
  }
});
