import { SharedJobs } from './shared-jobs.js';
import { countInParts } from './spread.js';
import type { Job, Solution } from './types.js';
import { type Route, SYNC_BUDGET_MS, tryWalkSync } from './walk.js';
import type { Open, Report } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** A census takes up to 1 MB. */
const MAX_KEPT = 8;
/** Up to this size a count costs less than rendering once more for its result. */
const MAX_SYNC_COUNT_SIZE = 9;

/** By the puzzle's open squares, the latest last. */
const kept = new Map<string, Census>();

/** How many of a puzzle's solutions start with each prefix of rows: an index to jump by. */
export class Census {
  readonly total: number;
  /** For each prefix, how many solutions have a smaller one. */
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

  /** A short way to the solution with this index, which must be below the total. */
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

  /** The solutions that start like this one, and how many come before them. */
  groupOf(solution: Solution): { open: Open; before: number } {
    return this.#group(viewerWasm().prefixOf(this.open, solution));
  }

  /** The index of one of the puzzle's solutions, if that is found in a moment. */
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

function keep(open: Open, census: Census): Census {
  kept.delete(`${open}`);
  kept.set(`${open}`, census);
  for (const name of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(name);
  return census;
}

export function addTally(tally: Float64Array, { tally: entries }: Report): void {
  for (let at = 0; at < entries.length; at += 2) {
    const group = entries[at] as number;
    tally[group] = (tally[group] as number) + (entries[at + 1] as number);
  }
}

export function cachedCensus(open: Open): Census | undefined {
  const census = kept.get(`${open}`);
  return census && keep(open, census);
}

/** The census of a puzzle that has one already, or is small enough to count in a moment. */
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
    return keep(open, new Census(open, tally));
  };
  return counts.join([`${open}`, workers], count, job.signal, job.onProgress);
}

/** Whether taking a census would be quicker than walking this route. */
export function isFar({ open, steps }: Route): boolean {
  return Math.abs(steps) > 1 && Math.abs(steps) > viewerWasm().countPlan(open).walkingDistance;
}

/** Narrows a route that a census gave, by further ones, until it is short enough to walk. */
export async function shorten(route: Route, job: Job): Promise<Route> {
  if (!isFar(route)) return route;
  return shorten((await takeCensus(route.open, job)).routeTo(route.steps - 1), job);
}
