// The code that runs in each worker. The wasm is sent to it, so a bundle contains only one copy.

import { type Endpoint, expose } from 'comlink';
import * as search from '../../../target/glue/search.js';
import * as viewer from '../../../target/glue/viewer.js';
import { nodeThreads } from '../host.js';

/**
 * The exports that take a time limit as their first argument, and return plain data to resume from.
 */
const slices = {
  walk: viewer.walk,
  countSpan: viewer.countSpan,
  seek: search.seek,
  unchanged: viewer.unchanged,
  batch: viewer.batch,
  advise: search.advise,
  challenge: search.challenge,
  searchLocally: search.searchLocally,
  runTrials: search.runTrials,
};

const service = {
  /** Lets the pool check that the worker has started. */
  ping(): void {},
  instantiate(id: string, module: Uint8Array<ArrayBuffer>): void {
    (id === 'search' ? search.initSync : viewer.initSync)({ module });
  },
  run(name: SliceName, args: unknown[]): unknown {
    return Reflect.apply(slices[name], undefined, args);
  },
};

export type SliceName = keyof typeof slices;
export type Service = typeof service;

expose(service, (nodeThreads()?.parentPort ?? globalThis) as unknown as Endpoint);
