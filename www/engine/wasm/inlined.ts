import { decompress } from 'fzstd';
import type { WasmSource } from './module.js';

/** @param base64 a wasm module, compressed with Zstandard */
export function inlined(base64: string): WasmSource {
  const binary = atob(base64);
  const compressed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) compressed[at] = binary.charCodeAt(at);
  const bytes = decompress(compressed) as Uint8Array<ArrayBuffer>;
  return { bytes: () => bytes };
}
