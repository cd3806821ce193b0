import { checkPuzzle } from './arguments.js';
import { runJob } from './job.js';
import { runSlice } from './pool.js';
import type { Job, Puzzle, Solution, Square } from './types.js';
import { BRIEF_MS } from './walk.js';
import { type Advice, type Clues, type Level, type Open, wasm } from './wasm.js';

/** @internal With the board's size, it decides a challenge in every release. */
export interface Recipe {
  clues: Clues;
  level: Level;
  seed: number;
}

/** Any one solution, quickly, or undefined if there is none. */
export async function complete(puzzle: Puzzle, job: Job = {}): Promise<Solution | undefined> {
  const open = wasm().openSquares(checkPuzzle(puzzle));
  const advice = await runJob(job, (job) => advise(open, [], job));
  if (advice.kind === 'hopeless') return undefined;
  return advice.add.sort(([a], [b]) => a - b).map(([, col]) => col);
}

/** @internal How to finish a position. `add` includes the pinned queens. */
export async function advise(open: Open, placed: Square[], job: Job): Promise<Advice> {
  let progress = wasm().advise(BRIEF_MS, open, placed);
  while (!progress.advice) {
    // With queens to lift there is no telling how many attempts will follow.
    if (placed.length === 0) job.onProgress?.(progress.search.shareDone);
    progress = await runSlice(job, 'advise', open, placed, progress.search);
  }
  return progress.advice;
}

/** @internal The squares to pin or to block, for a puzzle with exactly one solution. */
export function challenge(n: number, { clues, level, seed }: Recipe, job: Job): Promise<Square[]> {
  return runSlice(job, 'challenge', n, clues, level, seed);
}
