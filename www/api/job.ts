import type { Job } from '../engine/types.js';
import { checkJob } from './arguments.js';

/**
 * Checks a caller's job and runs `work` under it. The caller sees progress that only rises and
 * ends at 1, and an abort at once, without waiting for the slices that are under way.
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
