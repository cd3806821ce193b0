import { inflateSync, strToU8 } from 'fflate/browser';

/** A wasm file's bytes, from what the bundler makes of it. */
export const unpacked = (packed: string, length: number): Uint8Array<ArrayBuffer> =>
  inflateSync(strToU8(atob(packed), true), { out: new Uint8Array(length) });
