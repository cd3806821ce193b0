import { runTask } from './pool.js';
import type { Job, Solution } from './types.js';
import { type Open, type Stride, wasm } from './wasm.js';

/** Long enough for most steps, which then need no worker and show in the same frame. */
export const BRIEF_MS = 3;

/** A way to a solution: so many steps, backward if negative, from another one or from an end. */
export interface Route {
  open: Open;
  /** Empty for the start, or for the end when going backward. */
  from: Solution;
  steps: number;
}

export function isOver(route: Route, stride: Stride): boolean {
  return stride.exhausted || stride.found === Math.abs(route.steps);
}

/** Walks a route on the calling thread, for a moment at most. */
export function walkBriefly({ open, from, steps }: Route): Stride {
  return wasm().walk(BRIEF_MS, open, Uint8Array.from(from), steps);
}

/** Walks the rest of a route in the pool. Each stride that it reports counts from the start. */
export async function walkOn(
  route: Route,
  soFar: Stride,
  job: Job,
  onStride: (stride: Stride) => void,
): Promise<Stride> {
  let stride = soFar;
  while (!isOver(route, stride)) {
    onStride(stride);
    const steps = route.steps - Math.sign(route.steps) * stride.found;
    const next = await runTask(job, 'walk', route.open, Uint8Array.from(stride.path), steps);
    job.signal?.throwIfAborted();
    stride = {
      ...next,
      found: stride.found + next.found,
      placed: stride.placed + next.placed,
      latest: next.found > 0 ? next.latest : stride.latest,
    };
  }
  return stride;
}
