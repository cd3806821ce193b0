// The one pool of workers. A job is many short slices that carry their own state, so jobs take
// turns, cancelling is just sending no more, and a lost slice can simply be sent again.

import { processorCount, yieldToEventLoop } from '../host.js';
import type { Job } from '../types.js';
import type { WasmModule } from '../wasm/module.js';
import { Thread } from './thread.js';
import type { SliceName } from './worker.js';

const WORKER_SLICE_MS = 40;
/** Half a frame. */
export const CALLER_SLICE_MS = 8;
/** Each worker has its own tables, so more of them cost more memory than a tab should take. */
const MAX_DEFAULT_WORKERS = 8;
const DEATHS_BEFORE_GIVING_UP = 3;
/** How long slices stay on the calling thread after workers have failed. */
const RETRY_AFTER_MS = 60_000;
/** A worker's tables take tens of megabytes, which only its end gives back. */
const IDLE_MS = 30_000;

/** The arguments of an export after its time limit. */
type SliceArgs<Export> = Export extends (millis: number, ...rest: infer Rest) => unknown
  ? Rest
  : never;
type SliceResult<Export> = Export extends (...args: never[]) => infer Result ? Result : never;

const idle: { thread: Thread; timer: ReturnType<typeof setTimeout> }[] = [];
/** Slices in line for a thread. Woken without one, a slice looks again at what it may do. */
const waiting: ((thread?: Thread) => void)[] = [];
let threadCount = 0;
let deathsInARow = 0;
let refusedUntil = 0;

export function workerCount(job: Job): number {
  return job.workers ?? Math.min(processorCount(), MAX_DEFAULT_WORKERS);
}

/** Runs one slice of work in a worker, or on this thread where there can be none. */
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
      lose(++deathsInARow >= DEATHS_BEFORE_GIVING_UP);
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
    const resting = idle.pop();
    if (resting) {
      clearTimeout(resting.timer);
      return resting.thread;
    }
    if (threadCount < capacity && performance.now() >= refusedUntil) {
      threadCount++;
      // Starting workers take the cores that the caller needs to finish its own task.
      await yieldToEventLoop();
      const started = await Thread.start().catch(() => lose(true));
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
  else rest(thread);
}

function rest(thread: Thread): void {
  const timer = setTimeout(() => {
    // The one that has rested longest is first.
    idle.shift()?.thread.stop();
    threadCount--;
  }, IDLE_MS);
  // In Node, the timer must not keep the process alive.
  timer.unref?.();
  idle.push({ thread, timer });
}

function lose(giveUp: boolean): undefined {
  threadCount--;
  if (giveUp) refusedUntil = performance.now() + RETRY_AFTER_MS;
  for (const wake of waiting.splice(0)) wake();
}
