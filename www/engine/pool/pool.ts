// The shared worker pool. A job is a series of short slices that carry their own state. Jobs can
// therefore interleave, canceling only means sending no more slices, and a lost slice can be
// resent.

import { processorCount, yieldToEventLoop } from '../host.js';
import type { Job } from '../types.js';
import type { WasmModule } from '../wasm/module.js';
import { Thread } from './thread.js';
import type { SliceName } from './worker.js';

const WORKER_SLICE_MS = 40;
/** Half a frame. */
export const CALLER_SLICE_MS = 8;
/** Each worker has its own tables, so more workers would use too much memory for one tab. */
const MAX_DEFAULT_WORKERS = 8;
const DEATHS_BEFORE_GIVING_UP = 3;
/** How long slices stay on the calling thread after workers have failed. */
const RETRY_AFTER_MS = 60_000;
/**
 * Idle workers are terminated after this long, which is the only way to free their tables (tens of
 * megabytes each).
 */
const IDLE_MS = 30_000;

/** The arguments of a wasm export, without the leading time limit. */
type SliceArgs<Export> = Export extends (millis: number, ...rest: infer Rest) => unknown
  ? Rest
  : never;
type SliceResult<Export> = Export extends (...args: never[]) => infer Result ? Result : never;

const idle: { thread: Thread; timer: ReturnType<typeof setTimeout> }[] = [];
/** The slices that are waiting for a thread. A slice that is woken without a thread tries again. */
const waiting: ((thread?: Thread) => void)[] = [];
let threadCount = 0;
let deathsInARow = 0;
let refusedUntil = 0;

export function workerCount(job: Job): number {
  return job.workers ?? Math.min(processorCount(), MAX_DEFAULT_WORKERS);
}

/** Runs one slice of work in a worker, or on this thread if no worker is available. */
export async function runSlice<Exports, Name extends SliceName & keyof Exports>(
  job: Job,
  module: WasmModule<Exports>,
  name: Name,
  ...args: SliceArgs<Exports[Name]>
): Promise<SliceResult<Exports[Name]>> {
  for (;;) {
    job.signal?.throwIfAborted();
    const thread = job.workers === 0 ? undefined : await acquire(job);
    if (!thread) break;
    try {
      const result = await thread.run(module, name, [WORKER_SLICE_MS, ...args]);
      deathsInARow = 0;
      release(thread);
      return result as SliceResult<Exports[Name]>;
    } catch {
      onThreadLost(++deathsInARow >= DEATHS_BEFORE_GIVING_UP);
    }
  }
  await yieldToEventLoop();
  job.signal?.throwIfAborted();
  return Reflect.apply(module()[name] as () => never, undefined, [CALLER_SLICE_MS, ...args]);
}

async function acquire(job: Job): Promise<Thread | undefined> {
  const capacity = Math.max(workerCount(job), workerCount({}));
  for (;;) {
    // The worker that finished last is the likeliest to have the job’s tables.
    const idleEntry = idle.pop();
    if (idleEntry) {
      clearTimeout(idleEntry.timer);
      return idleEntry.thread;
    }
    if (threadCount < capacity && performance.now() >= refusedUntil) {
      threadCount++;
      // Yield first: workers that are starting would compete for cores with the caller's task.
      await yieldToEventLoop();
      const started = await Thread.start().catch(() => onThreadLost(true));
      if (started) return started;
    } else if (threadCount === 0) {
      return undefined;
    } else {
      const passedOn = await new Promise<Thread | undefined>((wake) => waiting.push(wake));
      if (passedOn) return passedOn;
    }
  }
}

function release(thread: Thread): void {
  const wake = waiting.shift();
  if (wake) wake(thread);
  else markIdle(thread);
}

function markIdle(thread: Thread): void {
  const timer = setTimeout(() => {
    // The first entry has been idle the longest, so this timer is that entry's.
    idle.shift()?.thread.stop();
    threadCount--;
  }, IDLE_MS);
  // In Node, the timer must not keep the process alive.
  timer.unref?.();
  idle.push({ thread, timer });
}

function onThreadLost(giveUp: boolean): undefined {
  threadCount--;
  if (giveUp) refusedUntil = performance.now() + RETRY_AFTER_MS;
  for (const wake of waiting.splice(0)) wake();
}
