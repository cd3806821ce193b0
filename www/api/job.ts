import type { Job } from '../engine/types.js';
import { checkJob } from './arguments.js';

/**
 * Validates a caller's job and runs `work` with it. Reported progress only increases, and ends at
 * 1. An abort rejects immediately, without waiting for the time slices that are still running.
 */
export async function runJob<T>(job: Job, work: (job: Job) => Promise<T>): Promise<T> {
  checkJob(job);
  const { signal, workers } = job;
  let reported = 0;
  const onProgress = (fraction: number) => {
    if (fraction <= reported || signal?.aborted) return;
    reported = fraction;
    job.onProgress?.(fraction);
  };

  signal?.throwIfAborted();
  let onAbort = () => {};
  try {
    const result = await new Promise<T>((resolve, reject) => {
      onAbort = () => reject(signal?.reason);
      signal?.addEventListener('abort', onAbort);
      work({ signal, workers, onProgress }).then(resolve, reject);
    });
    onProgress(1);
    return result;
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}
