// The program inside each worker. It is sent the wasm, so that a bundle holds only one copy.

import { type Endpoint, expose } from 'comlink';
import * as search from '../../../target/glue/search.js';
import * as viewer from '../../../target/glue/viewer.js';
import { nodeThreads } from '../host.js';

/** Exports that take a time limit first, and return plain data from which to carry on. */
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
  /** Only shows that the worker has started. */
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
