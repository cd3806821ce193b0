// The slow work of one element. Each derivation asks again for all that it needs, and whatever it
// no longer asks for is stopped and forgotten, so no result outlives the state that it was for.

import type { Action, Task, TaskStatus } from './mode.js';
import { isSameKey, Run, type Watcher } from './run.js';
import type { State, TaskKey } from './state.js';

interface Entry {
  key: TaskKey;
  task?: Task<unknown, unknown>;
  result?: { value: unknown };
  running?: { run: Run; watcher: Watcher };
  wasTried?: boolean;
  /** Its result is the lender's, to be freed there. */
  isBorrowed?: boolean;
  /** In the latest derivation. */
  isAsked?: boolean;
  isWanted?: boolean;
}

const request =
  (key: TaskKey, isWanted: boolean): Action =>
  (state) => ({
    ...state,
    requests: [...state.requests.filter((other) => !isSameKey(other.key, key)), { key, isWanted }],
  });

export class Tasks {
  #entries: Entry[] = [];

  /**
   * @param onNews hears of progress and results, and of what a failure does to the state
   * @param lender has results that need not be worked out again
   */
  constructor(
    private readonly onNews: (...actions: Action[]) => void,
    private readonly lender?: Tasks,
  ) {}

  /** Starts a derivation. */
  begin(): void {
    for (const entry of this.#entries) entry.isAsked = entry.isWanted = false;
  }

  ask<T, Interim>(task: Task<T, Interim>, requests: State['requests']): TaskStatus<T, Interim> {
    const { key } = task;
    const entry = this.#entryFor(key);
    const isWanted =
      requests.find((each) => isSameKey(each.key, key))?.isWanted ?? !task.isOnRequest;
    entry.task = task as Task<unknown, unknown>;
    entry.isWanted ||= isWanted;
    if (!entry.wasTried) {
      entry.wasTried = true;
      const value = task.now?.();
      if (value !== undefined) entry.result = { value };
    }
    const isRunning = isWanted && !entry.result;
    return {
      value: entry.result?.value as T | undefined,
      progress: isRunning ? (entry.running?.run.progress ?? {}) : undefined,
      interim: isRunning ? (entry.running?.run.interim as Interim | undefined) : undefined,
      isIdle: !isWanted && !entry.result,
      start: request(key, true),
      cancel: request(key, false),
    };
  }

  memo<T>(key: TaskKey, compute: () => T): T {
    const entry = this.#entryFor(key);
    entry.result ??= { value: compute() };
    return entry.result.value as T;
  }

  isAsked(key: TaskKey): boolean {
    return this.#entries.some((entry) => entry.isAsked && isSameKey(entry.key, key));
  }

  /** Ends a derivation: starts what is wanted, if `canRun`, and stops all else. */
  commit(canRun: boolean): void {
    for (const entry of this.#entries) {
      const { task, result, running, isAsked, isWanted } = entry;
      if (canRun && isWanted && !result) {
        if (task && !running) this.#start(entry, task);
      } else {
        running?.run.leave(running.watcher);
        entry.running = undefined;
      }
      if (result && !isAsked && !entry.isBorrowed) task?.dispose?.(result.value);
    }
    this.#entries = this.#entries.filter((entry) => entry.isAsked);
  }

  #find(key: TaskKey): Entry | undefined {
    return this.#entries.find((entry) => isSameKey(entry.key, key));
  }

  #entryFor(key: TaskKey): Entry {
    const known = this.#find(key);
    const lent = !known && this.lender && this.lender.#find(key)?.result;
    const entry = known ?? { key, ...(lent && { result: lent, wasTried: true, isBorrowed: true }) };
    if (!known) this.#entries.push(entry);
    entry.isAsked = true;
    return entry;
  }

  #start(entry: Entry, task: Task<unknown, unknown>): void {
    const watcher: Watcher = {
      onProgress: () => this.onNews(),
      onFailure: () => this.onNews(request(entry.key, false)),
      onDone: (value) => {
        entry.result = { value };
        this.onNews();
      },
    };
    entry.running = { run: Run.join(task, watcher), watcher };
  }
}
