import { SharedJobs } from './shared-jobs.js';
import { countInParts } from './spread.js';
import type { Job, Solution } from './types.js';
import { type Route, SYNC_BUDGET_MS, tryWalkSync } from './walk.js';
import type { Open, Report } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** A census takes up to 1 MB. */
const MAX_CACHED = 8;
/** Up to this size a count costs less than rendering once more for its result. */
const MAX_SYNC_COUNT_SIZE = 9;

/** The cached censuses, keyed by the puzzle's open squares. The most recently used is last. */
const cache = new Map<string, Census>();

/**
 * Counts how many of a puzzle's solutions start with each prefix of rows. This index allows jumping
 * to a solution by its number.
 */
export class Census {
  readonly total: number;
  /** For each prefix, the number of solutions with a smaller prefix. */
  readonly #before: Float64Array;

  /** Overwrites `tally`, the number of solutions for each prefix. */
  constructor(
    private readonly open: Open,
    tally: Float64Array,
  ) {
    let total = 0;
    for (let prefix = 0; prefix < tally.length; prefix++) {
      const own = tally[prefix] as number;
      tally[prefix] = total;
      total += own;
    }
    this.total = total;
    this.#before = tally;
  }

  /** Returns a short route to the solution with this index, which must be below the total. */
  routeTo(index: number): Route {
    let [prefix, beyond] = [0, this.#before.length];
    while (beyond - prefix > 1) {
      const middle = (prefix + beyond) >>> 1;
      if ((this.#before[middle] as number) <= index) prefix = middle;
      else beyond = middle;
    }
    const { open, before } = this.#group(prefix);
    return { open, from: [], steps: index - before + 1 };
  }

  /** Returns the puzzle narrowed to this solution's prefix, and the number of earlier solutions. */
  groupOf(solution: Solution): { open: Open; before: number } {
    return this.#group(viewerWasm().prefixOf(this.open, solution));
  }

  /** Returns a solution's index, or undefined if it is not found within the synchronous budget. */
  tryIndexOfSync(solution: Solution): number | undefined {
    const { open, before } = this.groupOf(solution);
    const { exhausted, found } = tryWalkSync({ open, from: solution, steps: -this.total });
    return exhausted ? before + found : undefined;
  }

  #group(prefix: number): { open: Open; before: number } {
    return {
      open: viewerWasm().narrowed(this.open, prefix),
      before: this.#before[prefix] as number,
    };
  }
}

function addToCache(open: Open, census: Census): Census {
  cache.delete(`${open}`);
  cache.set(`${open}`, census);
  for (const name of [...cache.keys()].slice(0, -MAX_CACHED)) cache.delete(name);
  return census;
}

export function addTally(tally: Float64Array, { tally: entries }: Report): void {
  for (let at = 0; at < entries.length; at += 2) {
    const group = entries[at] as number;
    tally[group] = (tally[group] as number) + (entries[at + 1] as number);
  }
}

export function cachedCensus(open: Open): Census | undefined {
  const census = cache.get(`${open}`);
  return census && addToCache(open, census);
}

/**
 * Returns a puzzle's census if it is cached or can be computed quickly, and otherwise undefined.
 */
export function tryCensusSync(open: Open): Census | undefined {
  const known = cachedCensus(open);
  const { parts, prefixes, isBrief } = viewerWasm().countPlan(open);
  if (known || !isBrief) return known;
  const millis = open.length <= MAX_SYNC_COUNT_SIZE ? Infinity : SYNC_BUDGET_MS;
  const report = viewerWasm().countSpan(millis, open, 'prefix', { from: 0, to: parts, path: [] });
  if (report.rest.from < parts) return undefined;
  const tally = new Float64Array(prefixes);
  addTally(tally, report);
  return new Census(open, tally);
}

const counts = new SharedJobs<Census, number>();

export async function takeCensus(open: Open, job: Job): Promise<Census> {
  const known = cachedCensus(open);
  if (known) return known;
  const { workers } = job;
  const count = async (signal: AbortSignal, onProgress: (fraction: number) => void) => {
    const tally = new Float64Array(viewerWasm().countPlan(open).prefixes);
    const onReport = (report: Report) => addTally(tally, report);
    await countInParts(open, { workers, signal, onProgress }, 'prefix', onReport);
    return addToCache(open, new Census(open, tally));
  };
  return counts.join([`${open}`, workers], count, job.signal, job.onProgress);
}

/** Whether taking a census would be quicker than walking this route. */
export function isFar({ open, steps }: Route): boolean {
  return Math.abs(steps) > 1 && Math.abs(steps) > viewerWasm().countPlan(open).walkingDistance;
}

/**
 * Shortens a route from `routeTo` by taking narrower censuses, until it is short enough to walk.
 */
export async function shorten(route: Route, job: Job): Promise<Route> {
  if (!isFar(route)) return route;
  return shorten((await takeCensus(route.open, job)).routeTo(route.steps - 1), job);
}
