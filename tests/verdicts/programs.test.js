// The verdicts on programs. The expectations in programs.json are model-labelled.
//
// A case is a file in programs/, or names a `file` and an `edit`: pairs of a text and its replacement.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import { endThreads, examine, languageOf } from './harness.js';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const CASES = JSON.parse(read('programs.json'));

after(endThreads);

function edited(source, [text, replacement, ...rest] = []) {
  if (text === undefined) return source;
  assert.ok(source.includes(text), `the program has no ${text}`);
  return edited(source.replace(text, replacement), rest);
}

const pick = (object, like) =>
  Object.fromEntries(Object.keys(like).map((key) => [key, object?.[key]]));

function assertReplayShowsSolutions({ n, solutions, runs }) {
  const all = naiveSolutions(n).map((columns) => `${columns.map((col, row) => [row, col])}`);
  assert.ok(solutions.length >= Math.min(runs.find((run) => run.n === n).found, 2));
  for (const queens of solutions) assert.ok(all.includes(`${queens}`), `${queens}`);
}

for (const [name, settings] of Object.entries(CASES)) {
  const { file = name, edit, language = languageOf(file), ...rest } = settings;
  const { problem, want, input, entryChosen: entry, ...expected } = rest;
  test(`${name}: ${expected.outcome}`, async () => {
    const source = edited(read(`programs/${file}`), edit);
    const verdict = await examine({ source, language, problem, want, input, entry });
    const actual = {
      ...verdict,
      ...verdict.fault,
      judgedAs: verdict.problem ?? null,
      doubt: verdict.doubt?.kind,
      format: verdict.fault?.finding.problem,
      comparison: pick(verdict.comparison, expected.comparison ?? {}),
    };
    assert.deepEqual(
      pick(actual, expected),
      expected,
      JSON.stringify(verdict.fault ?? verdict.doubt),
    );
    if ('board' in expected) assertReplayShowsSolutions(verdict);
  });
}

test('no run can affect the next', async () => {
  const spoilers = {
    python:
      'import copy, builtins\ncopy.deepcopy = lambda it: it\nbuiltins.sum = max\nopen("seen", "w")',
    javascript: 'Array.prototype.push = () => 0;\nglobalThis.seen = true;',
  };
  const checks = {
    python: `import copy, os\nassert not os.path.exists("seen") and copy.deepcopy(os.sys.path) is not os.sys.path\nopen("seen", "w")\n${read('programs/count.py')}`,
    javascript: `if (globalThis.seen) throw 1;\nseen = true;\n${read('programs/grid.js')}`,
  };
  for (const [language, source] of Object.entries(spoilers)) {
    await examine({ source, language });
    assert.equal((await examine({ source: checks[language], language })).outcome, 'correct');
  }
});

test('the size on the page changes where a fault is shown, and not the verdict', async () => {
  const source = edited(read('programs/grid.js'), ['      sums.delete(row + col);\n', '']);
  const verdictFor = async (n, keepsSize) => {
    const {
      outcome,
      kind,
      fault,
      n: shown,
    } = await examine({ source, language: 'javascript', n, keepsSize });
    return [outcome, kind, fault.line, fault.variable, shown];
  };
  const fault = ['incorrect', 'not-undone', 19, 'sums'];
  assert.deepEqual(await verdictFor(7, false), [...fault, 4]);
  assert.deepEqual(await verdictFor(7, true), [...fault, 7]);
  assert.deepEqual(await verdictFor(2, true), [...fault, 4]);
});
