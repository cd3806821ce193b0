// Works out the facts that a verdict needs. Rust's plan says which, and within what limits.

import type { Answer } from './answer.js';
import { count } from './counting.js';
import { complete } from './playing.js';
import type { Job } from './types.js';
import { type Board, type Facts, wasm } from './wasm.js';

export const NO_FACTS: Facts = { total: undefined, isSolvable: undefined };

export function findFactsSync({ puzzle, summary: { plan } }: Answer): Facts {
  if (!puzzle) return NO_FACTS;
  const open = wasm().openSquares(puzzle);
  if (plan.counts) return { ...NO_FACTS, total: wasm().total(open) };
  const advice = plan.solvingMillis && wasm().advise(plan.solvingMillis, open, []).advice;
  return advice ? { ...NO_FACTS, isSolvable: advice.kind !== 'hopeless' } : NO_FACTS;
}

export async function findFacts({ puzzle, summary: { plan } }: Answer, job: Job): Promise<Facts> {
  if (puzzle && plan.counts) return { ...NO_FACTS, total: await count(puzzle, job) };
  if (!puzzle || !plan.solvingMillis) return NO_FACTS;
  return { ...NO_FACTS, isSolvable: await isSolvable(puzzle, plan.solvingMillis, job) };
}

/** Undefined if the time runs out. */
async function isSolvable(puzzle: Board, millis: number, job: Job): Promise<boolean | undefined> {
  const search = new AbortController();
  const stop = () => search.abort();
  const timer = setTimeout(stop, millis);
  job.signal?.addEventListener('abort', stop);
  try {
    return (await complete(puzzle, { ...job, signal: search.signal })) !== undefined;
  } catch (error) {
    job.signal?.throwIfAborted();
    if (!search.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    job.signal?.removeEventListener('abort', stop);
  }
}
