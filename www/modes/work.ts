import type { Job } from '../engine/types.js';

/** Too early, an estimate is mostly the time that workers take to start. */
const ESTIMATE_AFTER_SECONDS = 0.5;
/** A redraw for every slice would take a large share of a core from the workers. */
const REDRAW_AFTER_MS = 100;

/** A piece of background work that the user can watch and cancel. */
export class Work {
  /** Undefined while there is no telling how much is left. */
  fraction?: number;
  readonly #startedAt = performance.now();
  readonly #controller = new AbortController();
  #reportedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly onProgress: () => void) {}

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** For an engine function whose progress is this work's. */
  get job(): Job {
    return { signal: this.signal, onProgress: (fraction) => this.report(fraction) };
  }

  get seconds(): number {
    return (performance.now() - this.#startedAt) / 1000;
  }

  get secondsLeft(): number | undefined {
    if (!this.fraction || this.seconds < ESTIMATE_AFTER_SECONDS) return undefined;
    return (this.seconds * (1 - this.fraction)) / this.fraction;
  }

  report(fraction: number | undefined): void {
    this.fraction = fraction;
    if (performance.now() - this.#reportedAt < REDRAW_AFTER_MS) return;
    this.#reportedAt = performance.now();
    this.onProgress();
  }

  /** Hands on the outcome of `task`, unless the work has been cancelled by then. */
  async finish<T>(task: Promise<T>, onDone: (result: T) => void, onError: () => void) {
    try {
      const result = await task;
      if (!this.signal.aborted) onDone(result);
    } catch (error) {
      if (this.signal.aborted) return;
      onError();
      throw error;
    }
  }

  cancel(): void {
    this.#controller.abort();
  }
}
