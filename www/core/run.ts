// A task while it runs. All the elements that ask for the same task share one run.

import type { Progress, Task } from './mode.js';
import type { TaskKey } from './state.js';

/** Too early, an estimate is mostly the time that workers take to start. */
const ESTIMATE_AFTER_SECONDS = 0.5;
/** A redraw for every slice would take a large share of a core from the workers. */
const REDRAW_AFTER_MS = 100;

export const isSameKey = (one: TaskKey, other: TaskKey): boolean =>
  one.length === other.length && one.every((part, at) => part === other[at]);

export interface Watcher {
  onProgress(): void;
  onDone(value: unknown): void;
  onFailure(): void;
}

const shared = new Set<Run>();

export class Run {
  progress: Progress = {};
  interim: unknown;
  readonly #watchers = new Set<Watcher>();
  readonly #controller = new AbortController();
  readonly #startedAt = performance.now();
  #reportedAt = -Infinity;

  private constructor(private readonly task: Task<unknown, unknown>) {
    if (!task.dispose) shared.add(this);
    this.#run();
  }

  static join(task: Task<unknown, unknown>, watcher: Watcher): Run {
    const run = [...shared].find((each) => isSameKey(each.task.key, task.key)) ?? new Run(task);
    run.#watchers.add(watcher);
    return run;
  }

  /** The run stops when its last watcher has left. */
  leave(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    if (this.#watchers.size > 0) return;
    this.#controller.abort();
    shared.delete(this);
  }

  async #run(): Promise<void> {
    const { signal } = this.#controller;
    const onProgress = (fraction?: number) => this.#report(fraction);
    try {
      // A script that sets several attributes in a row asks for tasks and drops them at once.
      await undefined;
      signal.throwIfAborted();
      const value = await this.task.run({ signal, onProgress }, (interim, fraction) => {
        this.interim = interim;
        onProgress(fraction);
      });
      shared.delete(this);
      if (signal.aborted) this.task.dispose?.(value);
      for (const watcher of this.#watchers) watcher.onDone(value);
    } catch (error) {
      if (signal.aborted && error === signal.reason) return;
      shared.delete(this);
      for (const watcher of this.#watchers) watcher.onFailure();
      throw error;
    }
  }

  #report(fraction: number | undefined): void {
    const now = performance.now();
    if (now - this.#reportedAt < REDRAW_AFTER_MS) return;
    this.#reportedAt = now;
    const seconds = (now - this.#startedAt) / 1000;
    const canEstimate = fraction && seconds >= ESTIMATE_AFTER_SECONDS;
    const secondsLeft = canEstimate ? (seconds * (1 - fraction)) / fraction : undefined;
    this.progress = { fraction, secondsLeft };
    for (const watcher of this.#watchers) watcher.onProgress();
  }
}
