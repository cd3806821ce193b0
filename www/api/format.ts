import { queensOf } from '../engine/board.js';
import { MAX_SIZE, TEXT_NOTATIONS } from '../engine/generated/constants.js';
import type { Notation, Solution } from '../engine/types.js';
import { markup, paper, writeText } from '../engine/writing.js';
import { checkArray, checkChoice, checkIndex, mustBe } from './arguments.js';

/**
 * Formats a board as text, as an SVG file or as a LaTeX document.
 * @param solution the queen's column in each row; the queens may attack each other
 */
export function format(solution: Solution, notation: Notation): string {
  const allowed = `an array of 1 to ${MAX_SIZE} columns`;
  const n = checkArray('solution', allowed, solution).length;
  if (n < 1 || n > MAX_SIZE) throw new RangeError(mustBe('solution', allowed, solution));
  const columns = Array.from(solution, (col, row) => checkIndex(`solution[${row}]`, col, n - 1));
  checkChoice('notation', notation, [...TEXT_NOTATIONS, 'svg', 'latex']);
  if (notation === 'svg' || notation === 'latex')
    return markup(
      { board: { n, pinned: [], blocked: [] }, solution: columns },
      paper('none'),
      notation,
    );
  return writeText(n, queensOf(columns), notation) as string;
}
