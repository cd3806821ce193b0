import { type Census, cachedCensus, isFar, shorten, takeCensus } from './census.js';
import type { Job, Solution } from './types.js';
import { type Route, tryWalkSync, walkOn } from './walk.js';
import type { Open, Walk } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** Up to this size a census is cheap, so the first jump takes one to speed up later jumps. */
const MAX_ALWAYS_TALLIED = 16;
/** The share of a jump's progress that goes to the census of the whole puzzle. */
const CENSUS_SHARE = 0.95;

/** Returns the solution at an index in lexicographic order, or undefined past the last one. */
export async function findSolutionAt(
  open: Open,
  index: number,
  job: Job,
): Promise<Solution | undefined> {
  const direct: Route = { open, from: [], steps: index + 1 };
  if (!prefersCensus(open) && !isFar(direct)) {
    const { exhausted, latest } = await walk(direct, job);
    return exhausted ? undefined : latest;
  }
  const census = await wholeCensus(open, job);
  if (index >= census.total) return undefined;
  const rest = { ...job, onProgress: undefined };
  return (await walk(await shorten(census.routeTo(index), rest), rest)).latest;
}

/** Returns a solution's index in lexicographic order, or -1 if it does not solve the puzzle. */
export async function findIndexOf(open: Open, solution: Solution, job: Job): Promise<number> {
  return viewerWasm().isSolution(open, solution) ? rank(open, solution, job) : -1;
}

async function rank(open: Open, solution: Solution, job: Job, isWhole = true): Promise<number> {
  if (!(isWhole && prefersCensus(open))) {
    const steps = -viewerWasm().countPlan(open).walkingDistance;
    const probe = Number.isFinite(steps) ? { ...job, onProgress: undefined } : job;
    const { exhausted, found } = await walk({ open, from: solution, steps }, probe);
    if (exhausted) return found;
  }
  const group = (await wholeCensus(open, job)).groupOf(solution);
  const rest = { ...job, onProgress: undefined };
  return group.before + (await rank(group.open, solution, rest, false));
}

function prefersCensus(open: Open): boolean {
  return open.length <= MAX_ALWAYS_TALLIED || cachedCensus(open) !== undefined;
}

function wholeCensus(open: Open, job: Job): Promise<Census> {
  return takeCensus(open, stage(job, 0, CENSUS_SHARE));
}

export function walk(route: Route, job: Job): Promise<Walk> {
  const start = tryWalkSync(route);
  // The walk ends when it has taken all its steps or exhausted the tree, whichever is first.
  const ofTree = (progress: Walk) => 1 - progress.shareLeft / start.shareLeft || 0;
  return walkOn(route, start, job, (progress) =>
    job.onProgress?.(
      Math.max(progress.found / Math.abs(route.steps), ofTree(progress)) * CENSUS_SHARE,
    ),
  );
}

/**
 * Returns a job for one stage, whose progress maps to the range `from` to `to` of the whole job.
 */
export function stage(job: Job, from: number, to: number): Job {
  return { ...job, onProgress: (fraction) => job.onProgress?.(from + fraction * (to - from)) };
}
