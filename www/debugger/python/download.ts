// The sandbox has no network, so the page fetches Python for it.

import { addressOf } from '../../engine/add-ons.js';
import type { Failure, Stage } from '../api.js';
import type { Files } from '../protocol.js';

const FOLDER = 'nqueens-python/';

/** The server sent its error page for a missing file, or a file from another version. */
class WrongFile extends Error {}

export async function fetchPython(
  signal: AbortSignal,
  onStage: (stage: Stage) => void,
): Promise<{ files: Files } | Failure> {
  const address = addressOf(FOLDER);
  if (address.startsWith('file:')) return { kind: 'pythonNeedsServer' };
  const files = Object.entries(PYTHON_FILES);
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;
  const count = (part: Uint8Array, controller: TransformStreamDefaultController) => {
    received += part.length;
    onStage({ kind: 'fetching', fraction: received / total });
    controller.enqueue(part);
  };
  onStage({ kind: 'fetching', fraction: 0 });
  const fetched = files.map(async ([name, size]) => {
    const { body, ok } = await fetch(address + name, { signal });
    if (!ok) throw new Error(`${name} is missing`);
    const counted = body?.pipeThrough(new TransformStream({ transform: count }));
    const bytes = await new Response(counted).arrayBuffer();
    if (bytes.byteLength !== size) throw new WrongFile(name);
    return [name, bytes] as const;
  });
  try {
    return { files: Object.fromEntries(await Promise.all(fetched)) };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof WrongFile) return { kind: 'pythonDamaged', cause: error.message };
    // If the request succeeds in `no-cors` mode, it failed because CORS headers are missing.
    const probe = () => fetch(address + files[0]?.[0], { signal, mode: 'no-cors' });
    const response = error instanceof TypeError ? await probe().catch(() => undefined) : undefined;
    return { kind: response?.type === 'opaque' ? 'pythonBlocked' : 'pythonMissing', address };
  }
}
