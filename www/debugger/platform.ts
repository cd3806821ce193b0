// What running a program needs from its surroundings. The page has a frame, and the tests a thread.

import type { Failure, Stage } from './api.js';
import type { Files } from './protocol.js';

export interface Sandbox {
  /** A host page may have taken the frame out. */
  readonly isOpen: boolean;
  /** Starts a worker from its source, in place of any earlier one. */
  spawn(source: string): MessagePort;
  /** The worker ends with it, whatever it is doing. */
  close(): void;
}

export interface Platform {
  openSandbox(signal: AbortSignal): Promise<Sandbox | Failure>;
  fetchPython(
    signal: AbortSignal,
    onStage: (stage: Stage) => void,
  ): Promise<{ files: Files } | Failure>;
}

/** Undefined if the time runs out first. */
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
