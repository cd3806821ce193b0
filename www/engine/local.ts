// Local search: one run, or many, in slices.

import { checkSize } from './arguments.js';
import { runJob } from './job.js';
import { checkOrder, checkQueens, MAX_LOCAL_SIZE, type Order } from './local-settings.js';
import { runSlice, workerCount } from './pool.js';
import type { Job, LocalResult, Settings, Trial } from './types.js';
import { type LocalReport, type Pause, type TrialReport, wasm } from './wasm.js';

const MAX_RUNS = 100_000;
/** Most runs on such a board end sooner than a worker starts. */
const MAX_BRIEF_SIZE = 1000;
/** So many shares of the trials for each worker let all finish at about the same time. */
const SHARES_PER_LANE = 4;

/**
 * How many pairs of queens attack each other, whatever stands between them.
 * @param columns the queen's column in each row
 */
export function countAttacks(columns: number[]): number {
  return wasm().countAttacks(checkQueens('columns', columns, 1, MAX_LOCAL_SIZE));
}

/** One run of a local search. The same settings always give the same result. */
export async function localSearch(
  n: number,
  settings: Settings = {},
  job: Job = {},
): Promise<LocalResult> {
  const order = checkOrder(n, settings);
  return runJob(job, async (job) => {
    const onReport = ({ steps }: LocalReport) =>
      job.onProgress?.(steps / (order.settings.limit + 1));
    const { pause, attacks, steps } = await runToEnd(order, false, job, onReport);
    // Array.from takes ten times as long.
    const queens = new Array<number>(n);
    for (let row = 0; row < n; row++) queens[row] = pause.queens[row] as number;
    return { solved: attacks === 0, queens, attacks, steps };
  });
}

/** @internal Gives the last slice's report. */
export async function runToEnd(
  { settings, start }: Order,
  keepsLog: boolean,
  job: Job,
  onReport: (report: LocalReport) => void,
): Promise<LocalReport> {
  const first = settings.n <= MAX_BRIEF_SIZE ? { ...job, workers: job.workers ?? 0 } : job;
  let report = await runSlice(first, 'searchLocally', settings, start, undefined, keepsLog);
  for (onReport(report); !report.stop; onReport(report))
    report = await runSlice(job, 'searchLocally', settings, undefined, report.pause, keepsLog);
  return report;
}

/** `runs` searches, with the seeds from `settings.seed` on. `localSearch` repeats any of them. */
export async function trials(
  n: number,
  settings: Settings & { runs: number },
  job: Job = {},
): Promise<Trial[]> {
  const order = checkOrder(n, settings);
  const runs = checkSize('settings.runs', settings.runs, MAX_RUNS);
  return runJob(job, (job) => runTrials(order, runs, job));
}

async function runTrials({ settings, start }: Order, runs: number, job: Job): Promise<Trial[]> {
  const lanes = Math.max(workerCount(job), 1);
  const share = Math.ceil(runs / (lanes * SHARES_PER_LANE));
  const results = new Array<Trial>(runs);
  let [taken, done] = [0, 0];

  const runLane = async () => {
    while (taken < runs) {
      let [next, pause]: [number, Pause?] = [taken];
      const end = Math.min(next + share, runs);
      taken = end;
      while (next < end) {
        const from = { ...settings, seed: (settings.seed + next) >>> 0 };
        const report: TrialReport = await runSlice(
          job,
          'runTrials',
          from,
          start,
          pause,
          end - next,
        );
        for (const trial of report.finished) results[next++] = trial;
        pause = report.pause;
        done += report.finished.length;
        job.onProgress?.(done / runs);
      }
    }
  };
  await Promise.all(Array.from({ length: lanes }, runLane));
  return results;
}
