// What running a program needs from its environment. The page uses an iframe, and tests a thread.

import type { Failure, RunOptions, Runtime } from './api.js';
import type { Files } from './protocol.js';

export interface Sandbox {
  /** False if the sandbox was closed, or the host page has removed the iframe. */
  readonly isOpen: boolean;
  /** Starts a worker from its source, in place of any earlier one. */
  spawn(source: string): MessagePort;
  /** Closes the sandbox, which terminates its worker even if that is busy. */
  close(): void;
}

export interface Platform {
  openSandbox(signal: AbortSignal): Promise<Sandbox | Failure>;
  fetchRuntime(runtime: Runtime, options: RunOptions): Promise<{ files: Files } | Failure>;
}

/**
 * Resolves with the value that is passed to `done`, or with undefined if the time runs out first.
 */
export async function within<T>(
  seconds: number,
  signal: AbortSignal,
  begin: (done: (value: T) => void) => void,
): Promise<T | undefined> {
  signal.throwIfAborted();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const done = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => resolve(undefined), seconds * 1000);
      signal.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
      begin(resolve);
    });
  } finally {
    clearTimeout(timer);
    done.abort();
  }
}
