// Java, C and C++ behave as they do with the JDK, gcc and g++, also after a slip.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import fc from 'fast-check';
import { naiveSolutions } from '../api/oracle.js';
import { compileNatively, isLeetCode, TYPED_PROGRAMS } from '../programs/compilers.js';
import { mutantsOf } from '../programs/mutants.js';
import { endThreads, examine, runOnce } from '../verdicts/harness.js';

/** How many mutants of each language a run draws, unless MUTANTS is `all`. */
const DRAWN = { java: 24, c: 16, cpp: 5 };

after(endThreads);

function isRight({ output, hasFailed }, n) {
  const draw = (col) => `${'.'.repeat(col)}Q`.padEnd(n, '.');
  const boards = naiveSolutions(n).map((columns) => columns.map(draw).join('\n'));
  const rows = output.match(/.+/g) ?? [];
  const printed = boards.map((_, at) => rows.slice(at * n, (at + 1) * n).join('\n'));
  const hasBoards = rows.length === n * boards.length && `${printed.sort()}` === `${boards.sort()}`;
  return !hasFailed && (hasBoards || output === `${boards.length}\n`);
}

async function assertSameOutput(program, native, n) {
  const { name, language } = program;
  const entry = isLeetCode(program)
    ? `${language === 'c' ? '' : 'Solution.'}solveNQueens`
    : undefined;
  const { ending, output, hasWarning } = await runOnce(program, {
    entry,
    sizes: [n],
    input: `${n}\n`,
  });
  if (hasWarning) return;
  const theirs = native.run(n);
  assert.equal(ending.kind !== 'finished', theirs.hasFailed, `${name}: ${JSON.stringify(ending)}`);
  if (theirs.hasFailed) {
    // A translated program throws the same exception.
    if (language === 'java' && ending.kind === 'error')
      assert.ok(theirs.stderr.includes(ending.text.split(':')[0]), `${name}: ${ending.text}`);
    return;
  }
  const asText = (board) => `${board.map((row) => `${row}\n`).join('')}\n`;
  const ours = entry ? JSON.parse(ending.result)?.map(asText).join('') : output;
  assert.equal(ours, theirs.output, name);
}

/** Returns the outcome, or `compile error`. */
async function assertTrue(t, program) {
  const { name } = program;
  const native = compileNatively(t, program);
  const { outcome, fault, doubt, warning, n } = await examine(program);
  const text = fault?.finding.text ?? '';
  assert.notEqual(doubt?.kind, 'unsupported', `${name}: ${doubt?.feature}`);
  assert.equal(text.startsWith('error: '), !native.run, `${name}: ${text}${native.error ?? ''}`);
  if (!native.run) return 'compile error';
  // With undefined behavior, the native program may be right by luck, or print anything.
  if (/is not set|without returning a value/.test(text)) return outcome;
  if (outcome === 'incorrect') assert.ok(!isRight(native.run(n), n), `${name} is right for ${n}`);
  if (outcome === 'correct' && !warning)
    for (const size of [4, 5, 6]) assert.ok(isRight(native.run(size), size), `${name} is wrong`);
  if (fault?.finding.kind !== 'endless' && doubt?.kind !== 'limit')
    await assertSameOutput(program, native, 5);
  return outcome;
}

for (const program of TYPED_PROGRAMS)
  test(`${program.name} is correct, and its replay shows the solutions`, async (t) => {
    assert.equal(await assertTrue(t, program), 'correct');
    const { solutions, warning } = await examine(program);
    assert.deepEqual([solutions.length, warning], [2, undefined]);
  });

for (const [language, count] of Object.entries(DRAWN))
  test(`mutants in ${language} have the real compiler's output, and no false verdict`, async (t) => {
    const all = TYPED_PROGRAMS.filter((each) => each.language === language).flatMap(mutantsOf);
    const subset = fc.shuffledSubarray(all, { minLength: count, maxLength: count });
    const [drawn] = fc.sample(subset, { seed: 27, numRuns: 1, unbiased: true });
    const tally = {};
    for (const mutant of process.env.MUTANTS === 'all' ? all : drawn)
      await t.test(mutant.name, async (t) => {
        const outcome = await assertTrue(t, mutant);
        tally[outcome] = (tally[outcome] ?? 0) + 1;
      });
    t.diagnostic(JSON.stringify(tally));
  });

test('Java prints what the JDK prints where JavaScript would differ', async (t) => {
  const source = readFileSync(new URL('../programs/semantics.java', import.meta.url), 'utf8');
  const program = { language: 'java', source };
  const { ending, output } = await runOnce(program, { sizes: [], input: '' });
  const native = compileNatively(t, program);
  assert.equal(ending.kind, 'finished', JSON.stringify(ending));
  assert.equal(output, native.error ?? native.run(0).output);
});
