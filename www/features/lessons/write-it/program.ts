// The program that the write-it lesson builds, one missing line at a time. The learner reads
// Python, but Python is a large download, so each choice has the same statement in JavaScript.
// A test runs every choice in real Python, and compares the results.

import type { Square } from '../../../engine/types.js';
import { wholeRow } from '../../../store/squares.js';

const N = 4;
/** Python's default. */
const RECURSION_LIMIT = 1000;

type Cells = string[];

/** The variables that a missing line can use. */
interface Variables {
  board: Cells[];
  solutions: (Cells | Cells[])[];
  row: number;
  col: number;
  d: number;
  place(row: number): void;
}

interface Line {
  python: string;
  run(variables: Variables): unknown;
}

const dots = (): Cells => Array(N).fill('.');

function assign(cells: Cells | undefined, index: number, value: string): void {
  if (!cells) throw new RangeError('IndexError');
  if (!Array.isArray(cells)) throw new RangeError('TypeError');
  cells[index] = value;
}

/** The choices for each gap, in the lesson's order. The right one is a line of solution.py. */
export const GAPS = {
  board: [
    { python: 'board = [["."] * n] * n', run: () => Array(N).fill(dots()) },
    { python: 'board = ["." * n] * n', run: () => Array(N).fill('.'.repeat(N)) },
    { python: 'board = [["."] * n for _ in range(n)]', run: () => Array.from({ length: N }, dots) },
  ],
  attackers: [
    { python: 'for c in (col,):', run: ({ col }) => [col] },
    { python: 'for c in (col - d, col, col + d):', run: ({ col, d }) => [col - d, col, col + d] },
    { python: 'for c in (col - 1, col, col + 1):', run: ({ col }) => [col - 1, col, col + 1] },
  ],
  choose: [
    { python: 'board[row][col] = "Q"', run: ({ board, row, col }) => assign(board[row], col, 'Q') },
    { python: 'board[col][row] = "Q"', run: ({ board, row, col }) => assign(board[col], row, 'Q') },
    { python: 'board[row][col] == "Q"', run: ({ board, row, col }) => board[row]?.[col] === 'Q' },
  ],
  explore: [
    { python: 'place(row)', run: ({ place, row }) => place(row) },
    { python: 'place(row + 1)', run: ({ place, row }) => place(row + 1) },
    { python: 'return place(row + 1)', run: ({ place, row }) => place(row + 1) },
  ],
  undo: [
    { python: 'pass', run: () => undefined },
    { python: 'board[0][col] = "."', run: ({ board, col }) => assign(board[0], col, '.') },
    { python: 'board[row][col] = "."', run: ({ board, row, col }) => assign(board[row], col, '.') },
  ],
  save: [
    { python: 'solutions.append(board)', run: ({ solutions, board }) => solutions.push(board) },
    {
      python: 'solutions.append(["".join(r) for r in board])',
      run: ({ solutions, board }) => solutions.push(board.map((cells) => cells.join(''))),
    },
    {
      python: 'solutions.append(board[:])',
      run: ({ solutions, board }) => solutions.push([...board]),
    },
  ],
} satisfies Record<string, Line[]>;

export type Gap = keyof typeof GAPS;

/** The index of the right choice for each gap. */
export const RIGHT: Record<Gap, number> = {
  board: 2,
  attackers: 1,
  choose: 0,
  explore: 1,
  undo: 2,
  save: 1,
};

/** Whether the learner comes to `other` after `gap`, so that it is not in the program yet. */
export function isLater(other: Gap, gap: Gap): boolean {
  const order = Object.keys(GAPS);
  return order.indexOf(other) > order.indexOf(gap);
}

export interface Frame {
  queens: Square[];
  /** The squares that `safe` has rejected, while that function is tried by itself. */
  rejected: Square[];
}

export interface Run {
  /** The board after each change. */
  frames: Frame[];
  /** How often `place` got past the last row. */
  fullBoards: number;
  /** The saved boards as they are when the program ends. */
  solutions: string[][];
  /** The name of the Python exception that ended the run. */
  error?: string;
}

/** Runs the program as far as it is built, with the learner's choice in its latest gap. */
export function runProgram(gap: Gap, choice: number): Run {
  const lineAt = (name: Gap): Line | undefined =>
    isLater(name, gap) ? undefined : GAPS[name][name === gap ? choice : RIGHT[name]];
  const frames: Frame[] = [{ queens: [], rejected: [] }];
  const solutions: Variables['solutions'] = [];
  const rejected: Square[] = [];
  let [fullBoards, depth] = [0, 0];
  let board: Cells[] = [];

  const squares = [...Array(N).keys()].flatMap((row) => wholeRow(N, row));
  function record(): void {
    const queens = squares.filter(([row, col]) => board[row]?.[col] === 'Q');
    const frame = { queens, rejected: [...rejected] };
    if (JSON.stringify(frame) !== JSON.stringify(frames.at(-1))) frames.push(frame);
  }

  function execute(name: Gap, row = 0, col = 0, d = 0): unknown {
    const value = lineAt(name)?.run({ board, solutions, row, col, d, place });
    record();
    return value;
  }

  function safe(row: number, col: number): boolean {
    const isAttackedFrom = (cells: Cells, r: number) =>
      (execute('attackers', row, col, row - r) as number[]).some((c) => cells[c] === 'Q');
    return !board.slice(0, row).some(isAttackedFrom);
  }

  function place(row: number): void {
    if (++depth > RECURSION_LIMIT) throw new RangeError('RecursionError');
    if (row === N) {
      fullBoards++;
      execute('save');
    }
    for (let col = 0; row < N && col < N; col++) {
      if (!safe(row, col)) continue;
      execute('choose', row, col);
      execute('explore', row, col);
      if (lineAt('explore')?.python.startsWith('return')) break;
      execute('undo', row, col);
    }
    depth--;
  }

  let error: string | undefined;
  try {
    board = execute('board') as Cells[];
    if (gap === 'board' || gap === 'attackers') assign(board[0], 1, 'Q');
    else place(0);
    record();
    for (const square of gap === 'attackers' ? squares : []) {
      if (!safe(...square)) rejected.push(square);
      record();
    }
  } catch (thrown) {
    error = (thrown as Error).message;
  }
  const rowsOf = (saved: Cells | Cells[]) => saved.map((cells) => [...cells].join(''));
  return { frames, fullBoards, solutions: solutions.map(rowsOf), error };
}
