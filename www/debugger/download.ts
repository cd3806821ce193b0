// The sandbox has no network, so the page fetches a language's runtime for it.

import { addressOf } from '../engine/add-ons.js';
import type { Failure, RunOptions, Runtime } from './api.js';
import type { Files } from './protocol.js';

/** The files of a folder, by name. A file with a hash is fetched again only when that changes. */
type Manifest = Record<string, { size: number; hash?: string }>;

/** A larger download needs the user's permission, and is kept in the browser's Cache Storage. */
const LARGE_BYTES = 20e6;

/** The server sent its error page for a missing file, or a file from another version. */
class WrongFile extends Error {}

export async function fetchRuntime(
  runtime: Runtime,
  options: RunOptions,
): Promise<{ files: Files } | Failure> {
  const { signal } = options;
  const address = addressOf(`nqueens-${runtime}/`);
  if (address.startsWith('file:')) return { kind: 'needsServer', runtime };
  // Python's files can be copied from its package, which has no manifest.
  const first = runtime === 'python' ? Object.keys(PYTHON_FILES)[0] : 'manifest.json';
  try {
    const manifest = runtime === 'python' ? PYTHON_FILES : await fetchManifest(address, signal);
    return await fetchFiles(runtime, address, manifest, options);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof RangeError) return { kind: 'outOfMemory' };
    if (error instanceof WrongFile)
      return { kind: 'runtimeDamaged', runtime, cause: error.message };
    // If the request succeeds in `no-cors` mode, it failed because CORS headers are missing.
    const probe = () => fetch(address + first, { signal, mode: 'no-cors' });
    const response = error instanceof TypeError ? await probe().catch(() => undefined) : undefined;
    const kind = response?.type === 'opaque' ? 'runtimeBlocked' : 'runtimeMissing';
    return { kind, runtime, address };
  }
}

async function fetchManifest(address: string, signal: AbortSignal): Promise<Manifest> {
  const response = await fetch(`${address}manifest.json`, { signal, cache: 'no-cache' });
  if (!response.ok) throw new Error('The manifest is missing');
  return response.json();
}

/** Returns the folder's cache without its outdated files. A page may not be allowed to have one. */
async function openCache(address: string, urls: string[]): Promise<Cache | undefined> {
  try {
    const cache = await caches.open(`n-queens ${address}`);
    for (const { url } of await cache.keys()) if (!urls.includes(url)) await cache.delete(url);
    return cache;
  } catch {
    return undefined;
  }
}

async function fetchFiles(
  runtime: Runtime,
  address: string,
  manifest: Manifest,
  { signal, onStage, mayDownload }: RunOptions,
): Promise<{ files: Files } | Failure> {
  const files = Object.entries(manifest).map(([name, { size, hash }]) => ({
    name,
    size,
    url: address + name + (hash ? `?v=${hash}` : ''),
  }));
  const sizeOf = (some: typeof files) => some.reduce((sum, { size }) => sum + size, 0);
  const urls = files.map(({ url }) => url);
  const cache = sizeOf(files) > LARGE_BYTES ? await openCache(address, urls) : undefined;
  const cached = await Promise.all(urls.map((url) => cache?.match(url)));
  const total = sizeOf(files.filter((_, index) => !cached[index]));
  if (total > LARGE_BYTES && !mayDownload)
    return { kind: 'needsDownload', megabytes: Math.round(total / 1e6) };

  let received = 0;
  const count = (part: Uint8Array, controller: TransformStreamDefaultController) => {
    received += part.length;
    onStage({ kind: 'fetching', runtime, fraction: received / total });
    controller.enqueue(part);
  };
  if (total > 0) onStage({ kind: 'fetching', runtime, fraction: 0 });
  const fetched = files.map(async ({ name, size, url }, index) => {
    const known = await cached[index]?.arrayBuffer();
    if (known) return [name, known] as const;
    const { body, ok } = await fetch(url, { signal });
    if (!ok) throw new Error(`${name} is missing`);
    const counted = body?.pipeThrough(new TransformStream({ transform: count }));
    const bytes = await new Response(counted).arrayBuffer();
    if (bytes.byteLength !== size) throw new WrongFile(name);
    // If the storage is full, the file is only downloaded again next time.
    await cache?.put(url, new Response(bytes)).catch(() => {});
    return [name, bytes] as const;
  });
  return { files: Object.fromEntries(await Promise.all(fetched)) };
}
