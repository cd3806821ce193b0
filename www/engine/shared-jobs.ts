// Lets several callers wait for one run of the same slow work.

/** Two jobs do the same work if their keys have identical parts. */
export type JobKey = readonly unknown[];

export const isSameKey = (one: JobKey, other: JobKey): boolean =>
  one.length === other.length && one.every((part, at) => part === other[at]);

type Work<T, Update> = (signal: AbortSignal, publish: (update: Update) => void) => Promise<T>;

interface Caller<T, Update> {
  onUpdate?(update: Update): void;
  resolve(value: T): void;
  reject(reason: unknown): void;
}

interface Running<T, Update> {
  key: JobKey;
  callers: Set<Caller<T, Update>>;
  controller: AbortController;
  latest?: Update;
}

export class SharedJobs<T, Update> {
  readonly #running = new Set<Running<T, Update>>();

  /**
   * Joins the job with this key, or starts `work` if there is none. The signal cancels only this
   * caller's wait. The work itself is aborted when its last caller has left.
   */
  join(
    key: JobKey,
    work: Work<T, Update>,
    signal?: AbortSignal,
    onUpdate?: (update: Update) => void,
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const known = [...this.#running].find((each) => isSameKey(each.key, key));
      const job: Running<T, Update> = known ?? {
        key,
        callers: new Set(),
        controller: new AbortController(),
      };
      const onAbort = () => caller.reject(signal?.reason);
      const leaving =
        <V>(settle: (value: V) => void) =>
        (value: V) => {
          signal?.removeEventListener('abort', onAbort);
          job.callers.delete(caller);
          if (job.callers.size === 0) {
            this.#running.delete(job);
            job.controller.abort();
          }
          settle(value);
        };
      const caller = { onUpdate, resolve: leaving(resolve), reject: leaving(reject) };
      job.callers.add(caller);
      signal?.addEventListener('abort', onAbort);
      if (!known) this.#run(job, work);
      else if (job.latest !== undefined) notify(caller, job.latest);
    });
  }

  async #run(job: Running<T, Update>, work: Work<T, Update>): Promise<void> {
    this.#running.add(job);
    const publish = (update: Update) => {
      job.latest = update;
      for (const caller of job.callers) notify(caller, update);
    };
    try {
      const value = await work(job.controller.signal, publish);
      this.#running.delete(job);
      for (const caller of job.callers) caller.resolve(value);
    } catch (error) {
      this.#running.delete(job);
      for (const caller of job.callers) caller.reject(error);
    }
  }
}

/** If a caller's listener throws, only that caller's wait fails. */
function notify<Update>(caller: Caller<never, Update>, update: Update): void {
  try {
    caller.onUpdate?.(update);
  } catch (error) {
    caller.reject(error);
  }
}
