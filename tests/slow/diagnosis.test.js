// The words of a verdict, from the real mode and the real tracers. tests/verdicts has many more programs.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PROGRAMS } from '../programs/index.js';
import { open, www } from '../state/headless.js';
import { endThreads, threadAddOn } from '../verdicts/harness.js';

globalThis[Symbol.for('n-queens debugger')] = threadAddOn;
after(endThreads);

/** Runs a program as the element's `run()` does. Returns that result, and the verdict's words. */
async function diagnose({ language, source }) {
  const board = await open(
    Object.entries({ mode: 'debug', n: '4', code: language, program: source }),
  );
  await board.act(www.runProgram(true));
  const { headline, detail } = www.wordingOf(board.model, board.model.verdict);
  const words = www.unstressed(www.english.sentences([...headline, ...detail]));
  return { ...www.diagnosisOf(board.model.verdict), words };
}

/** A right search, which leaves `n` and the use of `found` to the lines after it. */
const SEARCH = `def extend(n, path, found):
    if len(path) == n:
        found.append(path[:])
    for col in range(n):
        if all(abs(col - other) not in (0, len(path) - row) for row, other in enumerate(path)):
            path.append(col)
            extend(n, path, found)
            path.pop()
    return found
`;
const CHATTY = SEARCH.replace('path.append(col)', '$&; print("trying", path)');
const SEARCH_JS = `const extend = (n, path) => path.length === n ? [path] : [...Array(n).keys()]
  .filter((col) => path.every((other, row) => ![0, path.length - row].includes(Math.abs(col - other))))
  .flatMap((col) => extend(n, [...path, col]));
`;

/** Right programs that could be taken for wrong ones, and what is said of each. */
const HABITS = [
  ['python', `${SEARCH}def solve(n):\n    return (extend(n, [], []) or [[-1]])[0]`, /from 1 to 8/],
  [
    'python',
    `${SEARCH}def solve(n):\n    return extend(n, [], []) or "No solution"`,
    /from 1 to 8/,
  ],
  ['python', `${CHATTY}print("Total:", len(extend(int(input()), [], [])))`, /from 1 to 8/],
  ['python', `${CHATTY}print("Solutions:", extend(int(input()), [], []))`, /all 2/],
  [
    'python',
    `${SEARCH}for path in extend(int(input()), [], []):\n    print(path)`,
    /makes 16 placements/,
  ],
  [
    'python',
    `${SEARCH}found = extend(int(input()), [], [])\nprint(len(found), "solutions")\nfor each in found[:3]:\n    print(each)`,
    /from 1 to 8/,
  ],
  [
    'python',
    `${SEARCH}def solve(n):\n    assert n > 3\n    return extend(n, [], [])`,
    /from 4 to 8/,
  ],
  [
    'python',
    `${SEARCH}n = 0\nwhile n < 4:\n    n = int(input())\nprint(extend(n, [], []))`,
    /from 4 to 8/,
  ],
  [
    'python',
    `${SEARCH}class Queens:\n    def __init__(self, n):\n        self.n = n\n        self.solve()\n    def solve(self):\n        print(extend(self.n, [], []))\nQueens(6)`,
    /all 4/,
  ],
  [
    'javascript',
    `${SEARCH_JS}let n = 0;\nwhile (n < 4) n = Number(prompt());\nconsole.log(extend(n, []));`,
    /from 4 to 8/,
  ],
  [
    'javascript',
    `${SEARCH_JS}class Queens {\n  constructor(n) { this.n = n; this.solve(); }\n  solve() { console.log(extend(this.n, [])); }\n}\nnew Queens(6);`,
    /all 4/,
  ],
];

test('a right program is not faulted for how it asks, refuses or comments', async () => {
  for (const [language, source, words] of HABITS) {
    const result = await diagnose({ language, source });
    assert.equal(result.correct, true, source);
    assert.match(result.words, words, source);
  }
});

test('a skipped square is named despite comments on the search', async () => {
  const search = CHATTY.replace('range(n)', 'range(1, n)');
  const source = `${search}print("Total:", len(extend(int(input()), [], [])))`;
  const result = await diagnose({ language: 'python', source });
  assert.equal(result.fault.kind, 'skipped');
  assert.match(result.words, /counts 0 instead of 2/);
});

/** A program, a text in it, what takes its place, and the fault: its kind, its line, and its words. */
const SLIPS = [
  [
    'fields.py',
    '[["." for _ in range(n)] for _ in range(n)]',
    '[["."] * n] * n',
    'shared-rows',
    23,
    /Line 5 repeats one row/,
  ],
  [
    'fields.py',
    'self.mark(i, j, False)',
    'pass',
    'not-undone',
    13,
    /sets self\.column\[2\] to True/,
  ],
  [
    'fields.py',
    '(2 * n - 1)\n        self.down',
    'n\n        self.down',
    'error',
    22,
    /IndexError/,
  ],
  [
    'fields.py',
    '["".join(line) for line in self.board]',
    '[line[:] for line in self.board]',
    'format',
    19,
    /format is not/,
  ],
  ['bitmask.py', 'rows[:]', 'rows', 'not-copied', 8, /line 17 later changes the saved board/],
  ['bitmask.py', '(n - at - 1)', '(n - at)', 'format', undefined, /a string of 4 characters/],
  ['pairs.py', 'row == n', 'row == n - 1', 'incomplete', 9, /3 of its 4 queens/],
  [
    'pairs.py',
    'for col in range(n)',
    'for col in range(1, n)',
    'skipped',
    11,
    /without reaching row 2, column 0/,
  ],
  [
    'pairs.py',
    '        return res',
    '        pass',
    'other',
    undefined,
    /collects boards in res, but/,
  ],
  ['sets.js', ' || falling.has(row - col)', '', 'attacked', 16, /shares a diagonal/],
  ['sets.js', 'continue', 'break', 'skipped', 15, /without reaching/],
  ['class-fields.js', '#fill(row + 1)', '#fill(row)', 'endless', 20, /calls #fill repeatedly/],
  ['fixed-eight.js', 'board[i][col] ||', 'board[i][col] &&', 'attacked', 20, /shares a/],
];

test('each kind of slip is named, at its line', async () => {
  for (const [name, right, wrong, kind, line, words] of SLIPS) {
    const source = PROGRAMS[name].source.replace(right, wrong);
    const result = await diagnose({ ...PROGRAMS[name], source });
    const { correct, fault } = result;
    assert.deepEqual([correct, fault?.kind, fault?.line], [false, kind, line], `${name}: ${wrong}`);
    assert.match(result.words, words);
  }
});
