import type { Goal } from '../../engine/lesson.js';
import type { Algorithm, Snapshot } from '../../engine/types.js';
import type { TreeNode } from '../../engine/wasm.js';
import type { Finish } from '../../modes/race.js';
import type { SearchMode } from '../../modes/search.js';
import type { Labels, Language } from '../options.js';
import { boardOf, counted, namer, number, ofTotal, rounded } from '../text.js';

export const label = {
  step: 'Step',
  algorithm: 'Algorithm',
  nextBacktrack: 'Next backtrack',
  nextSolution: 'Next solution',
  skipSubtree: 'Skip subtree',
  compare: 'Compare',
  showAll: 'Show all',
  code: 'Code',
  language: 'Language',
  variables: 'Variables',
  tree: 'Search tree',
  measure: 'What the charts show',
  run: 'Run all five',
  running: 'Running',
};

export const algorithmNames: Record<Algorithm, string> = {
  scan: 'Scan the queens',
  flags: 'Three flag arrays',
  merged: 'One flag array',
  bitmask: 'Bitmasks',
  fewest: 'Fewest choices',
};

export const languageNames: Record<Language, string> = {
  python: 'Python',
  cpp: 'C++',
  javascript: 'JavaScript',
};

export function position({ number: step, length }: SearchMode): string {
  return `${label.step} ${number(step)}${length ? ` ${ofTotal(length)}` : ''}`;
}

const stretch = ({ first, last }: SearchMode): string => `${number(first)}–${number(last)}`;

export function note(mode: SearchMode): string {
  const { pinned, blocked } = mode.board;
  if (mode.range) return `Loops ${stretch(mode)}`;
  if (pinned.length + blocked.length > 0) return 'Without pins and blocks';
  return mode.isEndless ? 'Too long to scrub' : '';
}

export function missed(asked: number, mode: SearchMode): string {
  return asked > (mode.length ?? Infinity)
    ? `There is no step ${number(asked)}: this search ends at step ${number(mode.length ?? 0)}.`
    : `Step ${number(asked)} is outside the loop, which is steps ${stretch(mode)}.`;
}

export function seeking(goal: Goal): string {
  if (typeof goal === 'number') return `Running to step ${number(goal)}`;
  return typeof goal === 'string'
    ? `Running to the next ${goal}`
    : 'Running to that part of the tree';
}

export const stepsSoFar = (steps: number): string => `${rounded(steps)} steps`;

export function tally({ placed, rejected, removed, solutions }: Snapshot): string {
  const parts = [
    `${number(placed)} placed`,
    `${number(rejected)} rejected`,
    `${number(removed)} taken back`,
  ];
  return [...parts, counted(solutions, 'solution')]
    .map((part) => part.replaceAll(' ', '\u00a0'))
    .join(' · ');
}

const flagHint = 'Point at a flag to light its line, or at a square to light its flags.';

export const variableHints: Record<Algorithm, string> = {
  scan: 'Each row’s column. Point at an entry to light its row.',
  flags: flagHint,
  merged: flagHint,
  bitmask: 'Bit 0 is on the left, like column 0. Point at a bit to light its line.',
  fewest: '',
};

/** Over arrays whose cells show values, not indices. */
export const indexNames: Partial<Record<Algorithm, string>> = { scan: 'row', bitmask: 'column' };

export const noChoice = 'none';

export const legend = {
  deadEnd: 'dead end',
  solution: 'solution',
  fruitful: 'solutions below',
  folded: 'more below',
};

export function level(mode: SearchMode, labels: Labels, depth: number): string {
  return mode.place.algorithm === 'fewest'
    ? `queen ${depth}`
    : namer(mode.place.n, labels).row(depth - 1);
}

export function node(n: number, labels: Labels, { square, outcome, solutions }: TreeNode): string {
  if (!square) return 'The empty board';
  const below = solutions === undefined ? '' : `: ${counted(solutions, 'solution')} below`;
  const ending = {
    open: below,
    folded: below,
    more: ', and more beside it',
    rejected: ': attacked',
    deadEnd: ': a dead end',
    solution: ': a solution',
  };
  return `Go to ${namer(n, labels).square(square)}${ending[outcome]}`;
}

export const comparisonTitle = (n: number): string => `The five algorithms on ${boardOf(n)}`;

export const finishNames: Record<Finish, string> = {
  first: 'To the first solution',
  end: 'To the end',
};

export const measureNames = { tried: 'Squares tried', placed: 'Queens placed', checks: 'Checks' };

export const definitions = {
  tried: 'are rejections plus placements. Bitmasks and Fewest choices try free squares only.',
  placed: 'include those that are taken back.',
  checks:
    'are elementary steps: one comparison with an earlier queen, one flag read, one row’s free ' +
    'mask worked out, or one row’s choices narrowed. They do not all take the same time.',
};

export const noFirst = 'This board has no solution.';
export const tooLong = 'Above 15×15 the whole search takes too long to run here.';

export const cost =
  'All five take exponential time, not O(n²): each queen needs a new column, which bounds the ' +
  'leaves of the tree by n!. The flag arrays take O(n) space.';
