// The starter programs. Each buggy one is a correct program with a single change.

import type { Debugger } from './api.js';
import { C_STARTERS, CPP_STARTERS } from './c/starters.js';
import { JAVA_STARTERS } from './java/starters.js';

const PYTHON_SKELETON = `class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # Return every board as a list of rows, such as ".Q..".
        return []
`;

const PYTHON = `class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []
        board = [["."] * n for _ in range(n)]
        cols, rising, falling = set(), set(), set()

        def place(row):
            if row == n:
                boards.append(["".join(r) for r in board])
                return
            for col in range(n):
                up, down = row + col, row - col
                if col in cols or up in rising or down in falling:
                    continue
                board[row][col] = "Q"
                cols.add(col)
                rising.add(up)
                falling.add(down)
                place(row + 1)
                board[row][col] = "."
                cols.remove(col)
                rising.remove(up)
                falling.remove(down)

        place(0)
        return boards
`;

const JAVASCRIPT_SKELETON = `var solveNQueens = function (n) {
  // Return every board as a list of rows, such as '.Q..'.
  return [];
};
`;

const JAVASCRIPT = `var solveNQueens = function (n) {
  const boards = [];
  const queens = [];
  const draw = (col) => '.'.repeat(col) + 'Q'.padEnd(n - col, '.');

  function isSafe(row, col) {
    for (let r = 0; r < row; r++) {
      const gap = Math.abs(queens[r] - col);
      if (gap === 0 || gap === row - r) return false;
    }
    return true;
  }

  function place(row) {
    if (row === n) {
      boards.push(queens.map(draw));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (isSafe(row, col)) {
        queens.push(col);
        place(row + 1);
        queens.pop();
      }
    }
  }

  place(0);
  return boards;
};
`;

const TYPESCRIPT_SKELETON = JAVASCRIPT_SKELETON.replace(
  'var solveNQueens = function (n)',
  'function solveNQueens(n: number): string[][]',
).replace(/;\n$/, '\n');

const TYPESCRIPT = JAVASCRIPT.replace(/^.*/, TYPESCRIPT_SKELETON.split('\n')[0] as string)
  .replace('boards = []', 'boards: string[][] = []')
  .replace('queens = []', 'queens: number[] = []')
  .replace(/\((col|row)(, col)?\)(?= =>| \{)/g, (list) => list.replace(/\w+/g, '$&: number'))
  .replace(/;\n$/, '\n');

const withBugs = (skeleton: string, right: string) => ({
  skeleton,
  right,
  first: right.replace(/ *queens\.pop.*\n/, ''),
  second: right.replace('Math.abs(queens[r] - col)', 'queens[r] - col'),
  third: right.replace('let col = 0', 'let col = 1'),
});

/** Returns the log of a four-queens search that uses the given attack test, which may be wrong. */
function logOf(attacks: (rows: number, columns: number) => boolean, queens: number[] = []): string {
  const row = queens.length;
  const isSafe = (col: number) => !queens.some((other, at) => attacks(row - at, col - other));
  const below = (col: number) =>
    `place ${row} ${col} of 4\n${logOf(attacks, [...queens, col])}remove ${row} ${col} of 4\n`;
  return [0, 1, 2, 3].filter(isSafe).map(below).join('');
}

export const STARTERS: Debugger['starters'] = {
  python: {
    skeleton: PYTHON_SKELETON,
    right: PYTHON,
    first: PYTHON.replace(/ *rising\.remove.*\n/, ''),
    second: PYTHON.replace('[["."] * n for _ in range(n)]', '[["."] * n] * n'),
    third: PYTHON.replace('row - col', 'abs(row - col)'),
  },
  javascript: withBugs(JAVASCRIPT_SKELETON, JAVASCRIPT),
  typescript: withBugs(TYPESCRIPT_SKELETON, TYPESCRIPT),
  java: JAVA_STARTERS,
  c: C_STARTERS,
  cpp: CPP_STARTERS,
  log: {
    right: `${logOf((rows, columns) => columns === 0 || Math.abs(columns) === rows)}2 solutions\n`,
    first: logOf((rows, columns) => columns === 0 || columns === rows),
  },
};

const bothLines = (line: (verb: string) => string): string => `${line('place')}\n${line('remove')}`;

export const PRINT_LINES: Debugger['printLines'] = {
  Go: bothLines((verb) => `fmt.Println("${verb}", row, col, "of", n)`),
  Rust: bothLines((verb) => `println!("${verb} {row} {col} of {n}");`),
  'C#': bothLines((verb) => `Console.WriteLine($"${verb} {row} {col} of {n}");`),
  // For programs that use something that cannot run here.
  Java: bothLines((verb) => `System.out.printf("${verb} %d %d of %d%n", row, col, n);`),
  'C/C++': bothLines((verb) => `printf("${verb} %d %d of %d\\n", row, col, n);`),
};
