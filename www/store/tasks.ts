// Slow values that a model is derived from, such as a count. A task runs for as long as each
// derivation asks for it, so no result outlives the state that it was computed for.

import type { JobKey } from '../engine/shared-jobs.js';
import { isSameKey, SharedJobs } from '../engine/shared-jobs.js';
import type { Action, BackgroundTask, TaskStatus } from './mode.js';
import type { State } from './state.js';
import type { WorkStatus } from './work.js';
import { runWork } from './work.js';

interface Entry {
  key: JobKey;
  task?: BackgroundTask<unknown, unknown>;
  result?: { value: unknown };
  running?: { controller: AbortController; status?: WorkStatus };
  wasTried?: boolean;
  /** The result belongs to the parent, which will free it. */
  isBorrowed?: boolean;
  /** Whether the latest derivation asked for the entry, and (`isWanted`) wants its task to run. */
  isAsked?: boolean;
  isWanted?: boolean;
}

/** The running tasks of all the elements on the page. */
const runs = new SharedJobs<unknown, WorkStatus>();

const request =
  (key: JobKey, isWanted: boolean): Action =>
  (state) => ({
    ...state,
    requests: [...state.requests.filter((other) => !isSameKey(other.key, key)), { key, isWanted }],
  });

/** The tasks and memoized values of one store. */
export class Tasks {
  #entries: Entry[] = [];

  /** @param parent the tasks of another store, whose results are reused */
  constructor(
    private readonly dispatch: (...actions: Action[]) => void,
    private readonly parent?: Tasks,
  ) {}

  /** Starts a derivation. */
  begin(): void {
    for (const entry of this.#entries) entry.isAsked = entry.isWanted = false;
  }

  ask<T, Interim>(
    task: BackgroundTask<T, Interim>,
    requests: State['requests'],
  ): TaskStatus<T, Interim> {
    const { key } = task;
    const entry = this.#entryFor(key);
    const isWanted = requests.find((each) => isSameKey(each.key, key))?.isWanted ?? !task.isManual;
    entry.task = task as BackgroundTask<unknown, unknown>;
    entry.isWanted ||= isWanted;
    if (!entry.wasTried) {
      entry.wasTried = true;
      const value = task.now?.();
      if (value !== undefined) entry.result = { value };
    }
    const status =
      isWanted && !entry.result ? (entry.running?.status ?? { progress: {} }) : undefined;
    return {
      value: entry.result?.value as T | undefined,
      progress: status?.progress,
      interim: status?.interim as Interim | undefined,
      isIdle: !isWanted && !entry.result,
      start: request(key, true),
      cancel: request(key, false),
    };
  }

  memo<T>(key: JobKey, compute: () => T): T {
    const entry = this.#entryFor(key);
    entry.result ??= { value: compute() };
    return entry.result.value as T;
  }

  isAsked(key: JobKey): boolean {
    return this.#entries.some((entry) => entry.isAsked && isSameKey(entry.key, key));
  }

  get isIdle(): boolean {
    return this.#entries.every(({ isWanted, result }) => !isWanted || result);
  }

  /** Ends a derivation. Starts the wanted tasks if `canRun` is true, and stops all the others. */
  commit(canRun: boolean): void {
    for (const entry of this.#entries) {
      const { task, result, running, isAsked, isWanted } = entry;
      if (canRun && isWanted && !result) {
        if (task && !running) this.#start(entry, task);
      } else {
        running?.controller.abort();
        entry.running = undefined;
      }
      if (result && !isAsked && !entry.isBorrowed) task?.dispose?.(result.value);
    }
    this.#entries = this.#entries.filter((entry) => entry.isAsked);
  }

  #find(key: JobKey): Entry | undefined {
    return this.#entries.find((entry) => isSameKey(entry.key, key));
  }

  #entryFor(key: JobKey): Entry {
    const known = this.#find(key);
    const result = !known && this.parent && this.parent.#find(key)?.result;
    const entry = known ?? { key, ...(result && { result, wasTried: true, isBorrowed: true }) };
    if (!known) this.#entries.push(entry);
    entry.isAsked = true;
    return entry;
  }

  async #start(entry: Entry, task: BackgroundTask<unknown, unknown>): Promise<void> {
    const running: Entry['running'] = { controller: new AbortController() };
    const { signal } = running.controller;
    entry.running = running;
    const onUpdate = (status: WorkStatus) => {
      // The first update only hands over the status, and may come in the middle of `commit`.
      const isFirst = !running.status;
      running.status = status;
      if (!isFirst) this.dispatch();
    };
    try {
      const key = task.dispose ? [entry, running] : task.key;
      const value = await runs.join(key, (...args) => runTask(task, ...args), signal, onUpdate);
      if (signal.aborted) return task.dispose?.(value);
      entry.result = { value };
    } catch (error) {
      if (signal.aborted) return;
      this.dispatch(request(entry.key, false));
      throw error;
    }
    this.dispatch();
  }
}

async function runTask(
  task: BackgroundTask<unknown, unknown>,
  signal: AbortSignal,
  publish: (status: WorkStatus) => void,
): Promise<unknown> {
  const status = { progress: {} };
  publish(status);
  // A script that sets several attributes in a row asks for tasks and drops them immediately.
  await undefined;
  signal.throwIfAborted();
  const value = await runWork(task, signal, status, () => publish(status));
  if (signal.aborted) task.dispose?.(value);
  return value;
}
