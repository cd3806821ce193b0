// What the Search view needs from a trace, without ever holding up the page.

import { nextTurn } from './host.js';
import { CALLER_SLICE_MS, runTask } from './pool.js';
import type { Algorithm, Job, Snapshot } from './types.js';
import { BRIEF_MS } from './walk.js';
import { type Exhibit, type Leg, type Reasons, type TreeNode, wasm } from './wasm.js';

export const ALGORITHMS = ['scan', 'flags', 'merged', 'bitmask', 'fewest'] as const;

/** Up to this size a whole search takes a few milliseconds. */
const LARGEST_SURVEYED_AT_ONCE = 9;

/** A step of a search. Only Rust reads the cursor; an empty one is the start. */
export interface Place {
  n: number;
  algorithm: Algorithm;
  cursor: number[];
}

/** A step's number, a tree node's key, or the next step of a kind. */
export type Goal = number | number[] | 'backtrack' | 'solution';

export type Pointer = [kind: 0, row: number, col: number] | [kind: 1, strip: number, cell: number];

export const snapshotAt = (place: Place): Snapshot => wasm().snapshot(place);

export const reasonsAt = (place: Place): Reasons => wasm().reasons(place);

export const exhibitAt = (place: Place, pointer?: Pointer): Exhibit =>
  wasm().exhibit(place, Uint8Array.from(pointer ?? []));

export const treeAt = (place: Place, leaves: number, levels: number): TreeNode =>
  wasm().tree(place, leaves, levels);

export const solutionSteps = (place: Place): Uint32Array => wasm().solutionSteps(place);

export function takeSameSteps(one: Algorithm, other: Algorithm): boolean {
  return one === other || (wasm().triesEverySquare(one) && wasm().triesEverySquare(other));
}

/** The search's length; 0 if that takes more than a moment, and undefined if it takes too long. */
export function surveyBriefly(place: Place): number | undefined {
  const isSmall = place.n <= LARGEST_SURVEYED_AT_ONCE;
  return wasm().survey(isSmall ? Number.POSITIVE_INFINITY : BRIEF_MS, place);
}

/** On this thread, since that is where the checkpoints are needed. */
export async function surveyOn(place: Place, signal: AbortSignal): Promise<number> {
  for (;;) {
    await nextTurn();
    signal.throwIfAborted();
    const length = wasm().survey(CALLER_SLICE_MS, place);
    if (length) return length;
  }
}

export function travelBriefly(place: Place, goal: Goal): Leg {
  return wasm().travel(BRIEF_MS, place, goal);
}

export async function travelOn(
  place: Place,
  goal: Goal,
  job: Job,
  onLeg: (leg: Leg) => void,
): Promise<Leg> {
  for (let { cursor } = place; ; ) {
    const leg = await runTask(job, 'travel', { ...place, cursor }, goal);
    job.signal?.throwIfAborted();
    if (leg.arrival !== 'outOfTime') return leg;
    onLeg(leg);
    cursor = leg.cursor;
  }
}
