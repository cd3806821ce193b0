// Local search: one run, or many, in slices.

import type { Order } from './local-settings.js';
import { runSlice, workerCount } from './pool/pool.js';
import type { Job, Trial } from './types.js';
import { searchWasm } from './wasm/search.js';
import type { LocalReport, Pause, TrialReport } from './wasm/types.js';

/** Up to this size, most runs finish faster than a worker can start. */
const MAX_BRIEF_SIZE = 1000;
/**
 * Splitting the trials into this many batches per worker lets all workers finish close together.
 */
const SHARES_PER_LANE = 4;

/** Runs a local search until it stops, and returns the last slice's report. */
export async function runToEnd(
  { settings, start }: Order,
  keepsLog: boolean,
  job: Job,
  onReport: (report: LocalReport) => void,
): Promise<LocalReport> {
  const first = settings.n <= MAX_BRIEF_SIZE ? { ...job, workers: job.workers ?? 0 } : job;
  let report = await runSlice(
    first,
    searchWasm,
    'searchLocally',
    settings,
    start,
    undefined,
    keepsLog,
  );
  for (onReport(report); !report.stop; onReport(report))
    report = await runSlice(
      job,
      searchWasm,
      'searchLocally',
      settings,
      undefined,
      report.pause,
      keepsLog,
    );
  return report;
}

export async function runTrials(
  { settings, start }: Order,
  runs: number,
  job: Job,
): Promise<Trial[]> {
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
          searchWasm,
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
