// Every sentence and label that the user reads.

import { chessFile, chessRank } from '../engine/board.js';
import type { Square } from '../engine/types.js';
import { LARGEST_SIZE } from '../modes/numbers.js';
import type { Board, SolutionsMode } from '../modes/solutions.js';
import type { Labels } from './options.js';

const QUOTED_CHARACTERS = 40;

export const number = (value: number | bigint): string =>
  value.toLocaleString('en').replace('-', '−');

const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

const quoted = (value: string): string =>
  `“${value.length > QUOTED_CHARACTERS ? `${value.slice(0, QUOTED_CHARACTERS)}…` : value}”`;

const oneOf = (names: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);

const boardOf = (n: number): string => `the ${n}×${n} board`;

export const label = {
  first: 'First solution',
  previous: 'Previous solution',
  next: 'Next solution',
  last: 'Last solution',
  random: 'Random solution',
  play: 'Play',
  pause: 'Pause',
  speed: 'Speed, in solutions a second',
  solution: 'Solution',
  solutionNumber: 'Solution number',
  slider: 'Position among the solutions',
  size: 'Board size',
  smaller: 'Smaller board',
  larger: 'Larger board',
  cancel: 'Cancel',
  searching: 'Searching',
  counting: 'Counting',
  count: 'Count it here',
  dismiss: 'Dismiss',
  about: 'The puzzle',
  text: 'As LeetCode 51 writes it',
  keys: 'Keys',
  copy: 'Copy',
  copied: 'Copied',
  copyRefused: 'Selected: copy it by hand',
};

export const keyHelp: [keys: string[], meaning: string][] = [
  [['←', '→'], 'Previous and next'],
  [['Page Up', 'Page Down'], 'The same, from a clicker'],
  [['Home', 'End'], 'First and last'],
  [['Space'], 'Play and pause'],
];

export const noWasm =
  'This board needs WebAssembly with SIMD. Either this browser lacks it, or the page’s ' +
  'Content-Security-Policy does not allow ‘wasm-unsafe-eval’.';
export const noText = 'There is no solution on the board.';
export const noTextYet = 'The search is still under way.';
export const pointHint = 'Point at a queen, or tap her, to see her lines.';
export const stopped = 'The search was stopped. “Next solution” starts it again.';
export const countingFirst = 'counting first';
export const fromTheEnd = '−1 is the last.';

export const allowed = {
  size: `a whole number from 1 to ${LARGEST_SIZE}`,
  solution: 'a whole number: 1 for the first, −1 for the last',
  oneOf,
};

export const mustBe = (name: string, what: string, value: string): string =>
  value.trim()
    ? `${name} must be ${what}, not ${quoted(value)}.`
    : `${name} must be ${what}, but is empty.`;

export const showingInstead = (fallback: string | number): string => `Using ${fallback} instead.`;

export const badSquares = (attribute: string, first: string, count: number): string =>
  `${attribute}: ${first}. ${count > 1 ? `It and ${count - 1} more are` : 'It is'} left out.`;

export function missed(asked: number, mode: SolutionsMode): string {
  const total = mode.total ?? mode.publishedTotal ?? 0;
  const puzzle = mode.isEmptyBoard ? boardOf(mode.board.n) : 'this puzzle';
  return `There is no solution ${number(asked)}: ${puzzle} has only ${number(total)}.`;
}

/** Names lines and squares as the board's own labels do. */
function namer(n: number, labels: Labels) {
  const isChess = labels === 'chess';
  const row = (at: number) => (isChess ? `rank ${chessRank(n, at)}` : `row ${at}`);
  const col = (at: number) => (isChess ? `file ${chessFile(at)}` : `column ${at}`);
  const square = ([r, c]: Square) =>
    isChess ? chessFile(c) + chessRank(n, r) : `${row(r)}, ${col(c)}`;
  return { row, col, square };
}

export function task({ n }: Board): string {
  return n === 1
    ? 'Place one queen on a board of one square. Nothing can attack her.'
    : `Place ${n} queens on ${boardOf(n)} so that no two share a row, a column or a diagonal.`;
}

export function givens({ pinned, blocked }: Board): string {
  const parts = [];
  if (pinned.length > 0) parts.push(counted(pinned.length, 'pinned queen'));
  if (blocked.length > 0) parts.push(counted(blocked.length, 'blocked square'));
  return parts.join(', ');
}

export function pointed(n: number, labels: Labels, queen: Square): string {
  const place = namer(n, labels).square(queen);
  return `The queen on ${place} attacks the shaded squares. No other queen stands on one.`;
}

export const noSolution = 'No solution.';

export function whyNoSolution(mode: SolutionsMode, labels: Labels): string {
  const { obstacle, board } = mode;
  const name = namer(board.n, labels);
  const closed = 'is blocked or attacked by a pinned queen.';
  switch (obstacle?.kind) {
    case 'pinsAttack':
      return `The queens pinned on ${name.square(obstacle.pin)} and on ${name.square(obstacle.other)} attack each other.`;
    case 'pinIsBlocked':
      return `The queen pinned on ${name.square(obstacle.pin)} stands on a blocked square.`;
    case 'rowIsClosed':
      return `Every square of ${name.row(obstacle.row)} ${closed}`;
    case 'columnIsClosed':
      return `Every square of ${name.col(obstacle.col)} ${closed}`;
  }
  if (board.n === 2) return 'Wherever one queen stands, she attacks all three other squares.';
  if (board.n === 3) {
    return 'The middle row’s queen attacks every square from the centre. From a side she leaves two, and they share a column.';
  }
  return 'Every way to fill the rows of this puzzle ends with a queen under attack.';
}

export function ofTotal(total: number | bigint): string {
  return `of ${number(total)}`;
}

export const countingSoFar = (fraction: number): string =>
  `Counting… ${Math.floor(100 * fraction)}%`;

export function totalSource(mode: SolutionsMode): string {
  const { total, publishedTotal, secondsCounted } = mode;
  if (total === undefined) {
    if (publishedTotal) return 'Published total: OEIS A000170.';
    return mode.isEmptyBoard ? 'No total is known for this size.' : 'Not counted yet.';
  }
  const time = secondsCounted ? ` in ${secondsCounted.toFixed(1)} s` : '';
  return `Counted here${time}.${publishedTotal === BigInt(total) ? ' OEIS A000170 agrees.' : ''}`;
}

export function position({ shown, total, seeking }: SolutionsMode): string {
  if (!shown) return seeking ? label.searching : total === 0 ? noSolution : stopped;
  return `Solution ${number(shown.number)}${total ? ` ${ofTotal(total)}` : ''}`;
}

export function boardDescription(n: number, labels: Labels, queens: Square[]): string {
  const places = queens.map(namer(n, labels).square).join('; ');
  return `${n} by ${n} chessboard with ${places ? `queens on ${places}` : 'no queens'}`;
}

export function seeking(sought: number): string {
  const name = { 1: 'the first solution', [-1]: 'the last solution' }[sought];
  return `Searching for ${name ?? `solution ${number(sought)}`}`;
}

export function placed(count: number): string {
  const rounded = count.toLocaleString('en', { notation: 'compact', compactDisplay: 'long' });
  return `${rounded} queens tried`;
}

export function timeLeft(seconds: number): string {
  const units = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60 };
  const [unit, length] = Object.entries(units).find(([, s]) => seconds >= 2 * s) ?? ['second', 1];
  return `about ${counted(Math.ceil(seconds / length), unit)} left`;
}
