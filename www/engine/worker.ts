// The program inside each worker. It is sent the wasm, so that a bundle holds only one copy.

import { type Endpoint, expose } from 'comlink';
import * as glue from '../../target/glue/nqueens.js';
import { nodeThreads } from './host.js';

/** Exports that take a time limit first, and return plain data from which to carry on. */
const slices = {
  walk: glue.walk,
  countSpan: glue.countSpan,
  seek: glue.seek,
  unchanged: glue.unchanged,
  batch: glue.batch,
  advise: glue.advise,
  challenge: glue.challenge,
  searchLocally: glue.searchLocally,
  runTrials: glue.runTrials,
};

const service = {
  start(module: Uint8Array<ArrayBuffer>): void {
    glue.initSync({ module });
  },
  run(name: SliceName, args: unknown[]): unknown {
    return Reflect.apply(slices[name], undefined, args);
  },
};

export type SliceName = keyof typeof slices;
export type Service = typeof service;

expose(service, (nodeThreads()?.parentPort ?? globalThis) as unknown as Endpoint);
