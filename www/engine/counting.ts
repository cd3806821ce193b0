import { checkColumns, checkCountable, checkIndex, checkPuzzle } from './arguments.js';
import { type Census, isFar, keptCensus, shorten, takeCensus } from './census.js';
import { runJob, stage } from './job.js';
import { countInParts } from './spread.js';
import type { Job, Puzzle, Solution } from './types.js';
import { type Route, walkBriefly, walkOn } from './walk.js';
import { type Open, type Walk, wasm } from './wasm.js';

/** Up to this size a census is so cheap that the first jump takes it, for the sake of the next. */
const MAX_ALWAYS_TALLIED = 16;
/** The share of a jump's progress that goes to the census of the whole puzzle. */
const CENSUS_SHARE = 0.95;

/**
 * The number of solutions.
 * @param puzzle an empty board up to 20, or a board of any size with pins or blocks
 */
export async function count(puzzle: Puzzle, job: Job = {}): Promise<number> {
  const open = checkCountable(puzzle);
  return runJob(job, (job) => countInParts(open, job));
}

/**
 * The solution at a place in lexicographic order, or undefined past the last.
 * @param index counts from 0
 */
export async function solutionAt(
  puzzle: Puzzle,
  index: number,
  job: Job = {},
): Promise<Solution | undefined> {
  const open = wasm().openSquares(checkPuzzle(puzzle));
  checkIndex('index', index);
  return runJob(job, async (job) => {
    const direct: Route = { open, from: [], steps: index + 1 };
    if (!favoursCensus(open) && !isFar(direct)) {
      const { exhausted, latest } = await walk(direct, job);
      return exhausted ? undefined : latest;
    }
    const census = await wholeCensus(open, job);
    if (index >= census.total) return undefined;
    const rest = { ...job, onProgress: undefined };
    return (await walk(await shorten(census.routeTo(index), rest), rest)).latest;
  });
}

/** A solution's place in lexicographic order, from 0, or -1 if it does not solve the puzzle. */
export async function indexOf(puzzle: Puzzle, solution: Solution, job: Job = {}): Promise<number> {
  const open = wasm().openSquares(checkPuzzle(puzzle));
  const columns = checkColumns('solution', solution);
  const fits = columns && wasm().isSolution(open, columns);
  return runJob(job, async (job) => (fits ? rank(open, columns, job) : -1));
}

async function rank(open: Open, solution: Solution, job: Job, isWhole = true): Promise<number> {
  if (!(isWhole && favoursCensus(open))) {
    const steps = -wasm().countPlan(open).walkingDistance;
    const probe = Number.isFinite(steps) ? { ...job, onProgress: undefined } : job;
    const { exhausted, found } = await walk({ open, from: solution, steps }, probe);
    if (exhausted) return found;
  }
  const group = (await wholeCensus(open, job)).groupOf(solution);
  const rest = { ...job, onProgress: undefined };
  return group.before + (await rank(group.open, solution, rest, false));
}

function favoursCensus(open: Open): boolean {
  return open.length <= MAX_ALWAYS_TALLIED || keptCensus(open) !== undefined;
}

function wholeCensus(open: Open, job: Job): Promise<Census> {
  return takeCensus(open, stage(job, 0, CENSUS_SHARE));
}

/** @internal */
export function walk(route: Route, job: Job): Promise<Walk> {
  const start = walkBriefly(route);
  // The walk ends when it has its steps or runs out of tree, whichever comes first.
  const ofTree = (progress: Walk) => 1 - progress.shareLeft / start.shareLeft || 0;
  return walkOn(route, start, job, (progress) =>
    job.onProgress?.(
      Math.max(progress.found / Math.abs(route.steps), ofTree(progress)) * CENSUS_SHARE,
    ),
  );
}
