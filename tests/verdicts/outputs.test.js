// The verdicts on pasted text. The expectations in outputs.json are model-labelled.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { check } from 'nqueens-wasm';
import { asRows, naiveSolutions } from '../api/oracle.js';

const CASES = JSON.parse(readFileSync(new URL('outputs.json', import.meta.url), 'utf8'));

/** As the command and the class table have it: text that cannot be read is unjudged. */
function outcomeOf(text, task) {
  try {
    const { outcome, correct } = check(text, task);
    assert.equal(correct, outcome === 'correct');
    return outcome;
  } catch (error) {
    if (error instanceof RangeError) return 'unjudged';
    throw error;
  }
}

for (const [name, { task, outcome, texts }] of Object.entries(CASES)) {
  test(`${name}: ${outcome}`, () => {
    for (const text of texts) assert.equal(outcomeOf(text, task), outcome, text);
  });
}

const NOTATIONS = [
  (board) => `${asRows(board).join('\n')}\n`,
  (board) => `${asRows(board).join('\n').replace(/[.Q]/g, '$& ')}\n`,
  (board) => `${board.map((at) => `[${board.map((_, col) => +(col === at))}]`).join('\n')}\n`,
  (board) => JSON.stringify(asRows(board)),
  (board) => `[${board.join(', ')}]`,
  (board) => board.map((col) => col + 1).join(' '),
  (board) => board.map((col, row) => `(${row}, ${col})`).join(' '),
];
const HEADINGS = [() => '', (at) => `Solution ${at + 1}:\n`, (at) => `第${at + 1}个解：\n`];

/** A right answer as a list of parts, with the means to print more boards in its style. */
const answers = fc
  .record({
    n: fc.integer({ min: 4, max: 7 }),
    want: fc.constantFrom('all', 'one', 'count'),
    write: fc.constantFrom(...NOTATIONS),
    heading: fc.constantFrom(...HEADINGS),
    hasTotal: fc.boolean(),
  })
  .chain(({ n, want, write, heading, hasTotal }) => {
    const all = naiveSolutions(n);
    const boards = { all, one: all.slice(0, 1), count: [] }[want];
    const parts = boards.map((board, at) => heading(at) + write(board));
    if (want === 'count' || (hasTotal && want === 'all'))
      parts.push(`Total: ${all.length} solutions`);
    const columns = fc.array(fc.nat(n - 1), { minLength: n, maxLength: n });
    return fc.record({
      task: fc.constant({ n, want }),
      parts: fc.constant(parts),
      style: fc.constant({ write, heading, total: all.length }),
      wrong: columns.filter((board) => !all.some((solution) => `${solution}` === `${board}`)),
      at: fc.nat(parts.length),
      pick: fc.nat(100),
    });
  });

/** Each addition is put at a random place in a right answer. */
function holds(addition, isAllowed) {
  const property = fc.property(answers, (answer) => {
    const { task, parts, at, pick } = answer;
    assert.equal(outcomeOf(parts.join('\n'), task), 'correct', parts.join('\n'));
    const choices = addition(answer);
    const [text, place = at] = choices[pick % choices.length];
    const changed = parts.toSpliced(place, 0, text).join('\n');
    const outcome = outcomeOf(changed, task);
    assert.ok(isAllowed(outcome), `${outcome} for ${JSON.stringify(task)}:\n${changed}`);
  });
  fc.assert(property, { seed: 23, numRuns: Number(process.env.RUNS ?? 1500) });
}

const isNotCorrect = (outcome) => outcome !== 'correct';
const isNotIncorrect = (outcome) => outcome !== 'incorrect';

test('a wrong board never leaves a right answer correct', () => {
  holds(({ style, wrong, at }) => [[style.heading(at) + style.write(wrong)]], isNotCorrect);
});

test('a contradicting total never leaves a right answer correct', () => {
  holds(({ style: { total }, pick }) => {
    const other = total + 1 + pick;
    return [
      `Found ${other} solutions`,
      `Hay ${other} soluciones`,
      `共 ${other} 种解法`,
      `count = ${other}`,
    ].map((text) => [text]);
  }, isNotCorrect);
});

test('a stack trace never leaves a right answer correct', () => {
  const traces = [
    'Traceback (most recent call last):\n  File "main.py", line 12, in <module>\nKeyError: 3',
    'Exception in thread "main" java.lang.NullPointerException\n\tat Main.solve(Main.java:31)',
    "TypeError: Cannot read properties of undefined (reading '0')\n    at solve (/app/q.js:4:17)",
    'Segmentation fault (core dumped)',
    "thread 'main' panicked at src/main.rs:10:5:\nindex out of bounds",
    'panic: runtime error: index out of range [4] with length 4',
    "terminate called after throwing an instance of 'std::out_of_range'",
  ];
  holds(() => traces.map((trace) => [trace]), isNotCorrect);
});

test('debug output never makes a right answer incorrect', () => {
  holds(({ style: { write }, wrong }) => {
    const [one, two, three] = wrong;
    const lines = [
      `Trying row ${one}, column ${two}\nTrying row ${two}, column ${three}`,
      `placed a queen at (${one}, ${two})`,
      `row=${one} col=${two} safe=False`,
      `${one} ${two}`,
      `cols = {${one}, ${two}, ${three}}`,
      `[${one}, ${two}]`,
      `DEBUG ${write(wrong)}`.replace(/^DEBUG (?=.*\n)/, 'DEBUG:\n'),
      `Checking:\n${write(wrong)}`,
      `here is what I have:\n${write(wrong)}`,
      `Probando fila ${one}`,
      `回溯到第 ${one} 行`,
      'No valid square in this row, backtracking',
      `Visited ${1000 + one} nodes in 0.${two} s`,
    ];
    return lines.map((line) => [line]);
  }, isNotIncorrect);
});

test('a starting board never makes a right answer incorrect', () => {
  holds(({ style: { write }, wrong, task: { n } }) => {
    const empty = `${'.'.repeat(n)}\n`.repeat(n);
    const labels = ['', 'Initial board:\n', 'Estado inicial:\n', '初始状态：\n', 'We begin with\n'];
    return labels.flatMap((label) => [write(wrong), empty].map((board) => [label + board, 0]));
  }, isNotIncorrect);
});
