// What a Java, C or C++ program does with the real compilers, as the oracle of our own runs.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { installCppCompiler, installJdk } from '../../scripts/lib/programs.js';

const FOLDER = new URL('typed/', import.meta.url);

export const TYPED_PROGRAMS = readdirSync(FOLDER).map((name) => ({
  name,
  language: extname(name).slice(1),
  source: readFileSync(new URL(name, FOLDER), 'utf8'),
}));

export const isLeetCode = ({ source }) => source.includes('solveNQueens');

/** What goes before and after a LeetCode solution. Each board is followed by a blank line. */
const DRIVERS = {
  java: [
    'import java.util.*; import java.util.stream.*; ',
    `class Main { public static void main(String[] a) {
      for (var board : new Solution().solveNQueens(new Scanner(System.in).nextInt())) {
        for (var row : board) System.out.println(row);
        System.out.println(); } } }`,
  ],
  c: [
    ['stdio', 'stdlib', 'string', 'stdbool'].map((name) => `#include <${name}.h>\n`).join(''),
    `int main() { int n, count = 0, *sizes = 0; scanf("%d", &n);
      char ***boards = solveNQueens(n, &count, &sizes);
      for (int k = 0; k < count; k++, puts("")) for (int r = 0; r < sizes[k]; r++) puts(boards[k][r]); }`,
  ],
  cpp: [
    '#include <bits/stdc++.h>\nusing namespace std;\n',
    `int main() { int n; cin >> n;
      for (auto board : Solution().solveNQueens(n)) { for (auto row : board) cout << row << endl; cout << endl; } }`,
  ],
};

/** These make undefined behavior visible, so that a program cannot be right by luck. */
const CHECKED = [
  ...['-w', '-fpermissive', '-fsanitize=address,bounds', '-fno-sanitize-recover'],
  ...['-ftrivial-auto-var-init=pattern', '-D_GLIBCXX_ASSERTIONS'],
];
const ENVIRONMENT = { ...process.env, ASAN_OPTIONS: 'detect_leaks=0:symbolize=0' };

/** Returns `{ error }` if it does not compile, and otherwise `{ run }`. */
export function compileNatively(t, program) {
  const { language, source } = program;
  const cwd = mkdtempSync(join(tmpdir(), 'nqueens-native-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  const [before, after] = isLeetCode(program) ? DRIVERS[language] : ['', ''];
  writeFileSync(join(cwd, `Main.${language}`), `${before}${source}\n${after}`);
  const quick = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xmx256m'];
  const [[compiler, ...options], [command, ...args]] =
    language === 'java'
      ? [
          [installJdk(), ...quick.map((option) => `-J${option}`)],
          ['java', ...quick, 'Main'],
        ]
      : [
          [installCppCompiler(), ...CHECKED, '-x', language === 'c' ? 'c' : 'c++'],
          [join(cwd, 'a.out')],
        ];
  const compiled = spawnSync(compiler, [...options, `Main.${language}`], { cwd, encoding: 'utf8' });
  if (compiled.status !== 0) return { error: compiled.stderr };
  const limits = { timeout: 5000, maxBuffer: 2 ** 22 };
  return {
    run(n) {
      const settings = { ...limits, cwd, env: ENVIRONMENT, input: `${n}\n`, encoding: 'utf8' };
      const { signal, stdout: output, stderr, error } = spawnSync(command, args, settings);
      // A C program's exit status means nothing if its `main` returns no value.
      return { output, stderr, hasFailed: Boolean(signal || error || stderr) };
    },
  };
}
