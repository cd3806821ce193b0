import { countInParts, GOALS } from './spread.js';
import type { Job, Solution } from './types.js';
import { BRIEF_MS, type Route } from './walk.js';
import { type Open, type Report, wasm } from './wasm.js';

/** A census takes up to 1 MB. */
const MOST_KEPT = 8;

/** By the puzzle's open squares, the latest last. */
const kept = new Map<string, Census>();

/** How a puzzle's solutions divide among the ways to start the board: an index to jump by. */
export class Census {
  readonly total: number;
  /** For each key, how many solutions have a smaller one. */
  readonly #before: Float64Array;

  /** Takes `tally`, the number of solutions for each key, for its own. */
  constructor(
    private readonly open: Open,
    tally: Float64Array,
  ) {
    let total = 0;
    for (let key = 0; key < tally.length; key++) {
      const own = tally[key] as number;
      tally[key] = total;
      total += own;
    }
    this.total = total;
    this.#before = tally;
  }

  /** A short way to the solution with this index, which must be below the total. */
  routeTo(index: number): Route {
    let [key, beyond] = [0, this.#before.length];
    while (beyond - key > 1) {
      const middle = (key + beyond) >>> 1;
      if ((this.#before[middle] as number) <= index) key = middle;
      else beyond = middle;
    }
    const { open, before } = this.#group(key);
    return { open, from: [], steps: index - before + 1 };
  }

  /** The solutions that start like this one, and how many come before them. */
  groupOf(solution: Solution): { open: Open; before: number } {
    return this.#group(wasm().keyOf(this.open, Uint8Array.from(solution)));
  }

  #group(key: number): { open: Open; before: number } {
    return { open: wasm().narrowed(this.open, key), before: this.#before[key] as number };
  }
}

function keep(open: Open, census: Census): Census {
  kept.delete(`${open}`);
  kept.set(`${open}`, census);
  for (const name of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(name);
  return census;
}

export function addTally(tally: Float64Array, { tally: entries }: Report): void {
  for (let at = 0; at < entries.length; at += 2) {
    const key = entries[at] as number;
    tally[key] = (tally[key] as number) + (entries[at + 1] as number);
  }
}

export function keptCensus(open: Open): Census | undefined {
  const census = kept.get(`${open}`);
  return census && keep(open, census);
}

/** The census of a puzzle that has one already, or is small enough to count in a moment. */
export function quickCensus(open: Open): Census | undefined {
  const known = keptCensus(open);
  const { parts, keys, isBrief } = wasm().outline(open);
  if (known || !isBrief) return known;
  const report = wasm().countSpan(BRIEF_MS, open, GOALS.tally, 0, parts, new Uint8Array());
  if (report.from < parts) return undefined;
  const tally = new Float64Array(keys);
  addTally(tally, report);
  return new Census(open, tally);
}

export async function takeCensus(open: Open, job: Job): Promise<Census> {
  const known = keptCensus(open);
  if (known) return known;
  const tally = new Float64Array(wasm().outline(open).keys);
  await countInParts(open, job, 'tally', (report) => addTally(tally, report));
  return keep(open, new Census(open, tally));
}

/** Whether taking a census would be quicker than walking this route. */
export function isFar({ open, steps }: Route): boolean {
  return Math.abs(steps) > 1 && Math.abs(steps) > wasm().outline(open).walkingDistance;
}

/** Narrows a route that a census gave, by further ones, until it is short enough to walk. */
export async function shorten(route: Route, job: Job): Promise<Route> {
  if (!isFar(route)) return route;
  return shorten((await takeCensus(route.open, job)).routeTo(route.steps - 1), job);
}
