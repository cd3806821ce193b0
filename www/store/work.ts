// Slow work and its progress. Tasks and commands are the two ways to start such work.

import type { Job } from '../engine/types.js';

/** An earlier estimate would mostly measure the time that workers take to start. */
const ESTIMATE_AFTER_SECONDS = 0.5;
/** Redrawing for every slice of work would take a large share of a core from the workers. */
const REDRAW_AFTER_MS = 100;

export interface Progress {
  /** Undefined while it is unknown. */
  fraction?: number;
  secondsLeft?: number;
}

export interface Work<T, Interim = never> {
  /** @param report publishes a partial result, such as the step that a search has reached */
  run(job: Job, report: (interim: Interim, fraction?: number) => void): Promise<T>;
}

export interface WorkStatus<Interim = unknown> {
  progress: Progress;
  interim?: Interim;
}

/**
 * Runs the work, and keeps `status` up to date.
 * @param onProgress is called at most ten times a second
 */
export function runWork<T>(
  work: Work<T, unknown>,
  signal: AbortSignal,
  status: WorkStatus,
  onProgress: () => void,
): Promise<T> {
  const startedAt = performance.now();
  let reportedAt = -Infinity;
  const advance = (fraction?: number) => {
    const now = performance.now();
    if (now - reportedAt < REDRAW_AFTER_MS || signal.aborted) return;
    reportedAt = now;
    const seconds = (now - startedAt) / 1000;
    const canEstimate = fraction && seconds >= ESTIMATE_AFTER_SECONDS;
    const secondsLeft = canEstimate ? (seconds * (1 - fraction)) / fraction : undefined;
    status.progress = { fraction, secondsLeft };
    onProgress();
  };
  return work.run({ signal, onProgress: advance }, (interim, fraction) => {
    status.interim = interim;
    advance(fraction);
  });
}
