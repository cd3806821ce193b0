// Driving a board inside a host's page.

import assert from 'node:assert/strict';
import { asSquares, eventually, newPage, readCanvas } from '../browser/browser.js';

export const SOLUTION_47 = [4, 0, 3, 5, 7, 1, 6, 2];
export const SOLUTION_48 = [4, 0, 7, 3, 1, 6, 2, 5];

/** For a hang, not a measure of speed. */
const PATIENCE_MS = 120_000;

const leavesMachine = ({ protocol, hostname }) =>
  protocol.startsWith('http') && hostname !== '127.0.0.1';

/** Opens a page. The test fails if it throws, or asks another machine for anything. */
export async function visit(t, url, options) {
  const page = await newPage(t, options);
  page.setDefaultTimeout(PATIENCE_MS);
  const refused = [];
  await page.route(leavesMachine, (route) => {
    refused.push(route.request().url());
    return route.abort();
  });
  t.after(() => assert.deepEqual(refused, []));
  await page.goto(url);
  return page;
}

/** Waits until the canvas's pixels show queens on these squares, and no others. */
export async function paintsSquares(board, n, squares) {
  await board.locator('canvas').waitFor();
  await board.scrollIntoViewIfNeeded();
  await eventually(async () => (await readCanvas(board, n)).queens, squares);
}

export const paints = (board, solution) =>
  paintsSquares(board, solution.length, asSquares(solution));
