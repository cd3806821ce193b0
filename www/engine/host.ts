// What differs between Node and a browser.

/** Looked up at run time, so that a bundler for the web sees no import to resolve. */
export const nodeThreads = () => globalThis.process?.getBuiltinModule?.('node:worker_threads');

export function processorCount(): number {
  const os = globalThis.process?.getBuiltinModule?.('node:os');
  return os?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

/** Lets the browser handle input and paint. Unlike a timer, it is not throttled in a hidden tab. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
