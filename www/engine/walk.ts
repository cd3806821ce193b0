import { runSlice } from './pool/pool.js';
import type { Job, Solution } from './types.js';
import type { Open, Walk } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** Long enough for most steps, which then need no worker and show in the same frame. */
export const SYNC_BUDGET_MS = 3;

/** A way to a solution: so many steps, backward if negative, from another one or from an end. */
export interface Route {
  open: Open;
  /** Empty for the start, or for the end when going backward. */
  from: Solution;
  steps: number;
}

export function isOver(route: Route, walk: Walk): boolean {
  return walk.exhausted || walk.found === Math.abs(route.steps);
}

/** Walks a route on the calling thread, for a moment at most. */
export function tryWalkSync({ open, from, steps }: Route): Walk {
  return viewerWasm().walk(SYNC_BUDGET_MS, open, from, steps);
}

/** Walks the rest of a route in the pool. What it reports counts from the route’s start. */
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
