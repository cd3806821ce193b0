// Right solvers in many styles, and how each is run and read without our tracers.

import { readFileSync } from 'node:fs';

const LEETCODE = { call: 'Solution().solveNQueens(n)', gives: 'rows' };
const LEETCODE_JS = { call: 'solveNQueens(n)', gives: 'rows' };

/** `board` is the variable that holds the queens (empty for the call stack), and `size` the n of a script that fixes it. */
const STYLES = {
  'bitmask-count.py': { call: 'Solution().totalNQueens(n)', gives: 'count', board: '' },
  'bitmask.py': { ...LEETCODE, board: 'rows' },
  'breadth-first.py': { call: 'solve(n)', gives: 'columns', board: 'part' },
  'by-copy.py': { ...LEETCODE, board: 'chosen' },
  'class-fields.js': {
    call: 'new Solution().solveNQueens(n)',
    gives: 'rows',
    board: 'this.queens',
  },
  'counters.py': { call: 'NQueens(n).solve()', gives: 'columns', board: 'self.rows' },
  'fields.py': { ...LEETCODE, board: 'self.board' },
  'first-only.py': { gives: 'printed grids', board: 'board', stopsAtFirst: true },
  'fixed-eight.js': { gives: 'printed grids', board: 'board', size: 8 },
  'fixed-eight.py': { gives: 'printed grids', board: 'position', size: 8 },
  'from-one.py': { gives: 'printed columns from 1', board: 'x' },
  'functional.js': { ...LEETCODE_JS, board: 'cols' },
  'generator-bottom-up.py': { call: 'solve(n)', gives: 'columns', board: 'start' },
  'generator.js': { call: '[...queens(n)]', gives: 'columns', board: 'placed' },
  'generator.py': { call: 'list(queens(n))', gives: 'columns', board: 'placed' },
  'loop.js': { ...LEETCODE_JS, board: 'at' },
  'mirror.py': { ...LEETCODE, board: 'path' },
  'nonlocal-count.py': { call: 'count_queens(n)', gives: 'count', board: 'path' },
  'own-stack.py': { ...LEETCODE, board: 'stack' },
  'pairs.py': { ...LEETCODE, board: 'queens' },
  'permutations.py': { call: 'n_queens(n)', gives: 'columns', board: 'order' },
  'place-then-test.py': { ...LEETCODE, board: 'nums' },
  'queens-left.py': { gives: 'printed grids', board: 'grid', size: 6, stopsAtFirst: true },
  'readline.js': { gives: 'printed count', board: '' },
  'row-strings.py': { ...LEETCODE, board: 'board' },
  'sets.js': { ...LEETCODE_JS, board: 'board' },
  'swapping.py': { call: 'solve_n_queens(n)', gives: 'columns', board: 'cols' },
};

export const PROGRAMS = Object.fromEntries(
  Object.entries(STYLES).map(([name, style]) => [
    name,
    {
      ...style,
      name,
      language: name.endsWith('.py') ? 'python' : 'javascript',
      source: readFileSync(new URL(name, import.meta.url), 'utf8'),
    },
  ]),
);
