// Computes the facts that a verdict needs. The plan from Rust says which facts, and their limits.

import { openSquares } from '../board.js';
import { findAnySolution } from '../playing.js';
import { countInParts } from '../spread.js';
import type { Job } from '../types.js';
import { searchWasm } from '../wasm/search.js';
import type { Facts, PuzzleData } from '../wasm/types.js';
import { viewerWasm } from '../wasm/viewer.js';
import type { Answer } from './answer.js';

export const NO_FACTS: Facts = { total: undefined, isSolvable: undefined };

export function findFactsSync({ puzzle, summary: { plan } }: Answer): Facts {
  if (!puzzle) return NO_FACTS;
  const open = viewerWasm().openSquares(puzzle);
  if (plan.counts) return { ...NO_FACTS, total: viewerWasm().total(open) };
  const advice = plan.solvingMillis && searchWasm().advise(plan.solvingMillis, open, []).advice;
  return advice ? { ...NO_FACTS, isSolvable: advice.kind !== 'hopeless' } : NO_FACTS;
}

export async function findFacts({ puzzle, summary: { plan } }: Answer, job: Job): Promise<Facts> {
  if (puzzle && plan.counts)
    return { ...NO_FACTS, total: await countInParts(openSquares(puzzle), job) };
  if (!puzzle || !plan.solvingMillis) return NO_FACTS;
  return { ...NO_FACTS, isSolvable: await isSolvable(puzzle, plan.solvingMillis, job) };
}

/** Resolves with undefined if the time runs out. */
async function isSolvable(
  puzzle: PuzzleData,
  millis: number,
  job: Job,
): Promise<boolean | undefined> {
  const search = new AbortController();
  const stop = () => search.abort();
  const timer = setTimeout(stop, millis);
  job.signal?.addEventListener('abort', stop);
  try {
    return (
      (await findAnySolution(openSquares(puzzle), { ...job, signal: search.signal })) !== undefined
    );
  } catch (error) {
    job.signal?.throwIfAborted();
    if (!search.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    job.signal?.removeEventListener('abort', stop);
  }
}
