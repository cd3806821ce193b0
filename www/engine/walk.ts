import { runSlice } from './pool/pool.js';
import type { Job, Solution } from './types.js';
import type { Open, Walk } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** Long enough for most steps, which then need no worker and are rendered in the same frame. */
export const SYNC_BUDGET_MS = 3;

/**
 * Locates a solution as a number of steps from another solution, or from either end of the list.
 * Negative steps go backward.
 */
export interface Route {
  open: Open;
  /** Empty to begin at the start of the list, or at its end when going backward. */
  from: Solution;
  steps: number;
}

export function isOver(route: Route, walk: Walk): boolean {
  return walk.exhausted || walk.found === Math.abs(route.steps);
}

/** Walks a route on the calling thread, for at most `SYNC_BUDGET_MS`. */
export function tryWalkSync({ open, from, steps }: Route): Walk {
  return viewerWasm().walk(SYNC_BUDGET_MS, open, from, steps);
}

/** Walks the rest of a route in the worker pool. The reported counts are from the route's start. */
export async function walkOn(
  route: Route,
  soFar: Walk,
  job: Job,
  onWalk: (walk: Walk) => void,
  maxPlaced = Infinity,
): Promise<Walk> {
  let walk = soFar;
  while (!isOver(route, walk) && walk.placed < maxPlaced) {
    onWalk(walk);
    const steps = route.steps - Math.sign(route.steps) * walk.found;
    const next = await runSlice(job, viewerWasm, 'walk', route.open, walk.path, steps);
    job.signal?.throwIfAborted();
    walk = {
      ...next,
      found: walk.found + next.found,
      placed: walk.placed + next.placed,
      latest: next.found > 0 ? next.latest : walk.latest,
    };
  }
  return walk;
}
