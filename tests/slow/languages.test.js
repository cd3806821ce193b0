// What is reported for compile errors, undefined behavior and unavailable features.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { compileNatively, TYPED_PROGRAMS } from '../programs/compilers.js';
import { endThreads, examine } from '../verdicts/harness.js';

after(endThreads);

/** Returns a program with one change, and the line of that change. */
function edited(name, text, replacement) {
  const program = TYPED_PROGRAMS.find((each) => each.name === name);
  assert.ok(program.source.includes(text), text);
  const line = program.source.split(text)[0].split('\n').length;
  return { ...program, line, source: program.source.replace(text, () => replacement) };
}

const JAVA_ERRORS = [
  ['queens[row] = col;', 'queens[row] = col', "';' expected"],
  ['queens[row] = col;', 'queen[row] = col;', 'cannot find symbol: variable queen'],
  ['queens[row] = col;', 'queens[row] == col;', 'not a statement'],
  ['queens[row] = col;', 'int row = col;', 'variable row is already defined'],
  ['queens[row] = col;', 'int k; queens[row] = k;', 'k might not have been initialized'],
  ['queens[row] = col;', 'n = col;', 'cannot assign a value to final variable n'],
  [
    'queens[row] = col;',
    'queens[row] = col / 1.0;',
    'possible lossy conversion from double to int',
  ],
  ['queens[row] = col;', 'queens[row] = queens.length();', 'cannot find symbol: method length'],
  ['queens[row] = col;', 'boards.push(null);', 'cannot find symbol: method push'],
  ['queens[row] = col;', 'boards.add(queens);', 'cannot be applied to|no suitable method'],
  ['queens[row] = col;', 'string text;', 'cannot find symbol: class string'],
  ['queens[row] = col;', 'Thread.sleep(1);', 'unreported exception InterruptedException'],
  ['queens[row] = col;', "String text = new String('Q');", 'no suitable method'],
  ['queens[row] = col;', 'switch (col) { case 1: case 1: }', 'duplicate case label'],
  ['queens[row] = col;', 'try { } catch (java.io.IOException e) { }', 'never thrown'],
  ['private int[] queens;', 'int[] queens; String toString() { return ""; }', 'must be public'],
  ['if (row == n)', 'if (row = n)', 'int cannot be converted to boolean'],
  ['search(0, n, boards);', 'search(0, boards);', 'cannot be applied to'],
  ["line[col] = 'Q';", 'line[col] = "Q";', 'String cannot be converted to char'],
  ["line[col] = 'Q';", "line[queens[0]] = 'Q';", 'non-static variable queens'],
  ['return boards;', 'return boards; n++;', 'unreachable statement'],
  ['return boards;\n    }', 'if (n > 0) return boards; }', 'missing return statement'],
];

for (const [text, replacement, message] of JAVA_ERRORS)
  test(`javac's error is reported on its line: ${replacement}`, async (t) => {
    const program = edited('flags.java', text, replacement);
    const { fault } = await examine(program);
    assert.match(fault.finding.text, new RegExp(`^error: .*(${message})`));
    assert.equal(fault.line, program.line);
    assert.match(
      compileNatively(t, program).error,
      new RegExp(`^Main.java:${program.line}: error`),
    );
  });

const ERRORS = [
  [
    'flags.java',
    'queens = new int[n];',
    "Arrays.fill(new char[n][n], '.');",
    /ArrayStoreException/,
  ],
  ['pointers.c', 'int reach = row - r;', 'int reach = rows - r;', /undeclared identifier 'rows'/],
  ['leetcode.c', 'bool isSafe = true;', 'bool isSafe = true', /expected ';'/],
  [
    'leetcode.c',
    'cols[r] == col ||',
    'cols[r + 1] == col ||',
    /^cols\[r \+ 1\] is read before it is/,
  ],
  [
    'leetcode.c',
    'cols[r] == col ||',
    'cols[r - 1] == col ||',
    /^index -1 .* for cols, which has 9 /,
  ],
  ['pointers.c', 'if (col - reach >= 0 && ', 'if (col / r && ', /division by zero/],
  ['pointers.c', 'free(board.cells[r]);', 'free(board.cells[0]);', /already freed/],
  [
    'pairs.cpp',
    'queens.pop_back();',
    'queens.clear(); queens.pop_back();',
    /pop_back\(\) .* empty deque/,
  ],
  ['lambda.cpp', "board[row][col] = 'Q';", "board.at(row + 1)[col] = 'Q';", /std::out_of_range/],
];

for (const [name, text, replacement, message] of ERRORS)
  test(`${name} has an error on the line of: ${replacement}`, async () => {
    const program = edited(name, text, replacement);
    const { fault } = await examine(program);
    assert.match(fault.finding.text, message);
    assert.equal(fault.line, program.line);
  });

test('an index out of bounds beside a right answer is a warning', async () => {
  const { outcome, warning } = await examine(edited('old-style.c', 'x[12]', 'x[4]'));
  assert.equal(outcome, 'correct');
  assert.match(warning.text, /^index 4 is out of bounds for x, which has 4 elements/);
});

const ACCEPTED = [
  ['class.cpp', 'int y1;', 'int map[2]; struct Timer { Timer() { map[0]++; } } timer;'],
  ['old-style.c', 'int x[12],', '#include <signal.h>\nint index, x[12],'],
  ['old-style.c', 'int x[12],', 'int index, y1, x[12],'],
  [
    'maps.java',
    'static int found;',
    'static int found = sum(3) - 6; static int sum(int k) { return k > 0 ? k + sum(k - 1) : 0; }',
  ],
];

for (const [name, text, replacement] of ACCEPTED)
  test(`${name} is still correct, and has its replay, with: ${replacement}`, async () => {
    const { outcome, solutions, fault } = await examine(edited(name, text, replacement));
    assert.deepEqual([outcome, solutions.length], ['correct', 2], fault?.finding.text);
  });

const UNAVAILABLE = [
  [
    'pointers.c',
    'int reach = row - r;',
    'int reach = row - r + (1UL << (r + 40) == 0);',
    /64-bit long/,
  ],
  ['maps.java', 'search(0, n);', 'new Thread(() -> search(0, 4)).start();', /Thread/],
  ['maps.java', 'static int found;', 'static int found; enum Cell { QUEEN }', /enum/],
  ['maps.java', 'search(0, n);', 'search(0, n); lines.parallelStream();', /parallelStream/],
  ['pointers.c', '#include <stdio.h>', '#include <windows.h>', /windows\.h/],
  ['pointers.c', 'Board board;', 'Board board; freopen("in.txt", "r", stdin);', /files/],
  ['pairs.cpp', 'while (cin >> n)', 'try { throw 1; } catch (...) {} while (cin >> n)', /catch/],
];

for (const [name, text, replacement, feature] of UNAVAILABLE)
  test(`${name} is unjudged with: ${replacement}`, async () => {
    const { outcome, doubt } = await examine(edited(name, text, replacement));
    assert.equal(outcome, 'unjudged');
    assert.match(doubt.feature, feature);
  });

test('a program that asks for more than n is not blamed for missing input', async () => {
  for (const change of ['scanf("%d %d", &k, &n);', 'for (;;) scanf("%d", &n);']) {
    const { doubt } = await examine(edited('old-style.c', 'scanf("%d", &n);', change));
    assert.equal(doubt?.kind, 'needsInput', change);
  }
});
