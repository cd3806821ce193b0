import { decompress } from 'fzstd';
import type { WasmSource } from './module.js';

/** @param base64 a Zstandard frame */
export function unpack(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const compressed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) compressed[at] = binary.charCodeAt(at);
  return decompress(compressed) as Uint8Array<ArrayBuffer>;
}

/** @param base64 a wasm module, compressed with Zstandard */
export function inlined(base64: string): WasmSource {
  const bytes = unpack(base64);
  return { bytes: () => bytes };
}
