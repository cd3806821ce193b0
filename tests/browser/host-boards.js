// What the host tests ask of a board in each mode, on a page or in a frame.

import assert from 'node:assert/strict';
import { naiveSolutions } from '../api/oracle.js';
import { naiveTrace } from '../api/trace-oracle.js';
import { asSquares, button, eventually, readCanvas } from './browser.js';

const EIGHT = naiveSolutions(8);
const STEPS = naiveTrace(8, 'flags').snapshots;
const FOUND = STEPS.findIndex(({ event }) => event === 'solution');

/** For each mode: how to open it, its queens, a button to press, and its queens after that. */
export const SCENES = [
  {
    settings: { mode: 'solutions', solution: 47 },
    queens: asSquares(EIGHT[46]),
    press: 'Next solution',
    after: asSquares(EIGHT[47]),
  },
  {
    settings: { mode: 'search', step: 1 },
    queens: STEPS[1].queens,
    press: 'Next solution',
    after: STEPS[FOUND].queens,
  },
  {
    settings: { mode: 'play', placed: '0,0 1,4' },
    queens: asSquares([0, 4]),
    press: 'Finish it for me',
    after: asSquares(naiveSolutions({ n: 8, pinned: asSquares([0, 4]) })[0]),
  },
  {
    settings: { mode: 'check', answer: `[${EIGHT[9]}] [${EIGHT[4]}]`, show: 'right' },
    queens: asSquares(EIGHT[9]),
    press: 'Next board',
    after: asSquares(EIGHT[4]),
  },
];

export const SCRIPT = '<script src="nqueens.js"></script>';

export function markup(settings) {
  const attributes = Object.entries(settings).map(([name, value]) => `${name}="${value}"`);
  return `<n-queens ${attributes.join(' ')}></n-queens>`;
}

/** Waits until the canvas's pixels show these queens. */
export async function paints(frame, queens, n = 8) {
  await frame.locator('canvas').scrollIntoViewIfNeeded();
  await eventually(async () => (await readCanvas(frame, n)).queens, queens);
}

export async function assertPlaysOut(frame, { queens, press, after }) {
  await paints(frame, queens);
  await button(frame, press).click();
  await paints(frame, after);
  assert.equal(await frame.getByRole('alert').count(), 0);
}

/** Runs in the page, and keeps the counts in `window.workers` up to date. */
export function watchWorkers() {
  window.workers = { started: 0, ended: 0, answers: 0 };
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.workers.started++;
      this.addEventListener('message', () => window.workers.answers++);
    }
    terminate() {
      window.workers.ended++;
      super.terminate();
    }
  };
}

/** Has the element count n = 14, and says whether workers took part. It needs `watchWorkers`. */
export async function countsInWorkers(frame) {
  await frame.locator('n-queens').evaluate((board) => {
    window.workers.answers = 0;
    Object.assign(board, { mode: 'solutions', n: 14 });
  });
  await frame.getByText('of 365,596', { exact: true }).waitFor();
  return frame.evaluate(() => window.workers.answers > 0);
}
