// The built-in lessons: a board for each step, as an author would write it in `data-board`. The
// text is in lessons.ftl. Lesson names and step numbers appear in links, so they must not change.

import { writeKeys } from '../../attributes/link-text.js';
import { ALIASING, NOT_UNDONE } from './programs.js';
import type { Boards } from './state.js';

const SCAN = 'n=4&mode=search&algorithm=scan';
const FLAGS = 'n=8&mode=search&algorithm=flags';
const CALLS = `${SCAN}&code=java&panels=calls+code`;
const CLIMBING = 'n=8&mode=local&method=hill-climbing&seed=3';
/** The output of a four-queens solver that does not test the / diagonals. */
const FAULTY_ANSWER = '1,3,0,2\n1,3,2,0\n2,0,3,1\n2,1,3,0\n3,0,2,1\n3,1,0,2\n3,2,1,0';
const FAULTY = `mode=check&${writeKeys([['answer', FAULTY_ANSWER]])}`;

const running = (program: string): string =>
  `n=4&mode=debug&code=javascript&${writeKeys([['program', program]])}`;

const BY_HAND = 'n=4&mode=play&hints=asked&locked';

const BOARDS: Record<string, Boards> = {
  'write-it': [
    `${BY_HAND}&show=attacks`,
    `${SCAN}&step=8&marks=2,0+2,1+2,2+2,3`,
    'n=4',
    `${BY_HAND}&pinned=0,1`,
    ...Array(6).fill('n=4'),
    ...Array(3).fill('n=8'),
  ],
  recipe: [
    `${BY_HAND}&show=attacks`,
    `${SCAN}&step=0`,
    `${SCAN}&step=2&panels=tree`,
    `${SCAN}&step=8&panels=tree&marks=2,0+2,1+2,2+2,3`,
    `${SCAN}&step=9&panels=tree&show=predict`,
    `${SCAN}&step=78&panels=tree`,
  ],
  diagonals: [
    'n=8&mode=search&algorithm=scan&step=11&panels=code&marks=4,6',
    `${FLAGS}&step=0&marks=0,6+1,5+2,4+3,3+4,2+5,1+6,0`,
    `${FLAGS}&step=0&marks=0,2+1,3+2,4+3,5+4,6+5,7`,
    `${FLAGS}&step=11&panels=variables&marks=4,6`,
    `${FLAGS}&step=27&panels=variables+code`,
  ],
  costs: [
    'n=8&mode=search&algorithm=scan&step=982&panels=code',
    `${FLAGS}&step=982&panels=code`,
    'n=8&mode=search&algorithm=fewest&step=3',
    'n=8&mode=search&algorithm=fewest&step=3&panels=compare',
    'n=16&mode=search&algorithm=fewest&step=3&panels=compare',
  ],
  symmetry: [
    'n=8&solution=1',
    'n=8&solution=92',
    'n=8&solution=1&panels=images',
    'n=8&fundamental&solution=1&panels=images',
    'n=8&fundamental&solution=10',
    'n=8&fundamental&solution=10&panels=images',
  ],
  'find-the-bug': [
    `${FAULTY}&show=right&locked`,
    `${FAULTY}&show=wrong&locked`,
    `${FAULTY}&show=wrong&solution=5&locked`,
    'n=4&mode=search&algorithm=flags&step=2&panels=code&marks=0,3+1,2+2,1+3,0',
    `${FAULTY}&show=wrong&solution=5`,
  ],
  'call-stack': [
    `${SCAN}&code=java&panels=code&step=4&show=first`,
    `${SCAN}&code=java&panels=calls&step=7&show=first`,
    `${CALLS}&step=8&show=first+lines`,
    `${CALLS}&step=9&show=first`,
    `${CALLS}&step=31&show=first`,
    `${CALLS}&step=35&show=first`,
  ],
  propagation: [
    `${BY_HAND}&pinned=0,0`,
    'n=4&mode=search&algorithm=forward&step=1&panels=variables&marks=1,2',
    'n=4&mode=search&algorithm=forward&step=2&panels=variables',
    'n=4&mode=search&algorithm=arc&step=1&show=lines&panels=variables',
    'n=4&mode=search&algorithm=arc&step=2&panels=tree',
    'n=4&mode=search&algorithm=forward&step=0&show=predict&panels=tree',
  ],
  'local-search': [
    'n=8&mode=play&placed=0,0+1,1+2,6+3,7+4,3+5,5+6,5+7,1&hints=asked&locked',
    `${CLIMBING}&step=0`,
    `${CLIMBING}&step=4&panels=chart`,
    `${CLIMBING}&sideways=100&step=4`,
    `${CLIMBING}&sideways=100&step=47&panels=chart`,
    'n=1000&mode=local&method=min-conflicts&seed=1&step=0',
    'n=1000&mode=local&method=min-conflicts&seed=1&step=33&panels=chart',
  ],
  debugging: [running(NOT_UNDONE), undefined, undefined, running(ALIASING), undefined, undefined],
};

/** Adds defaults: lesson texts count from 0, and a step has only the panels that it names. */
const complete = (board: string | undefined) => board && `labels=index&panels=&${board}`;

/** In the order of the menu. */
export const LESSONS: Record<string, Boards> = Object.fromEntries(
  Object.entries(BOARDS).map(([name, boards]) => [name, boards.map(complete)]),
);
