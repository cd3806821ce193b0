import { runSlice } from './pool/pool.js';
import type { Job, Solution, Square } from './types.js';
import { SYNC_BUDGET_MS } from './walk.js';
import { searchWasm } from './wasm/search.js';
import type { Advice, Clues, DeadEnd, Level, Open, PuzzleData } from './wasm/types.js';

/** Together with the board's size, this determines a challenge, identically in every release. */
export interface Recipe {
  clues: Clues;
  level: Level;
  seed: number;
}

/** Returns any one solution, or undefined if there is none. */
export async function findAnySolution(open: Open, job: Job): Promise<Solution | undefined> {
  const advice = await advise(open, [], job);
  if (advice.kind === 'hopeless') return undefined;
  return advice.add.sort(([a], [b]) => a - b).map(([, col]) => col);
}

/** Returns how to complete a position. The result's `add` includes the pinned queens. */
export async function advise(open: Open, placed: Square[], job: Job): Promise<Advice> {
  let progress = searchWasm().advise(SYNC_BUDGET_MS, open, placed);
  while (!progress.advice) {
    // If queens may have to be removed, the number of attempts is unknown, and so is progress.
    if (placed.length === 0) job.onProgress?.(progress.search.shareDone);
    progress = await runSlice(job, searchWasm, 'advise', open, placed, progress.search);
  }
  return progress.advice;
}

/** Returns the squares to pin or to block to make a puzzle with exactly one solution. */
export function challenge(n: number, { clues, level, seed }: Recipe, job: Job): Promise<Square[]> {
  return runSlice(job, searchWasm, 'challenge', n, clues, level, seed);
}

/** Returns why a position cannot be completed. Pass its queens as the board's pins. */
export const deadEndOf = (position: PuzzleData): DeadEnd | undefined =>
  searchWasm().deadEnd(position);
