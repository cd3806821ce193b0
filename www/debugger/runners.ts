// A sandbox for each language. Python is slow to start, so one that has ended well is kept.

import { addressOf } from '../engine/add-ons.js';
import type { Failure, Stage } from './api.js';
import type { Files } from './protocol.js';
import { Sandbox } from './sandbox.js';
import { limits } from './wasm.js';

export type Runnable = 'python' | 'javascript';

const SANDBOX_FILE = 'nqueens-sandbox.html';
const PYTHON_FOLDER = 'nqueens-python/';

let pythonFiles: Files | undefined;
let idlePython: Sandbox | undefined;

export async function takeSandbox(
  language: Runnable,
  signal: AbortSignal,
  onStage: (stage: Stage) => void,
): Promise<Sandbox | Failure> {
  const isPython = language === 'python';
  if (isPython && idlePython?.isOpen) {
    const sandbox = idlePython;
    idlePython = undefined;
    return sandbox;
  }
  if (isPython) {
    const address = addressOf(PYTHON_FOLDER);
    if (address.startsWith('file:')) return { kind: 'pythonNeedsServer' };
    pythonFiles ??= await fetchPython(address, signal, onStage).catch(() => undefined);
    signal.throwIfAborted();
    if (!pythonFiles) return { kind: 'pythonMissing', address };
    onStage({ kind: 'starting' });
  }
  const address = addressOf(SANDBOX_FILE);
  const settings = { limits: limits(), files: (isPython && pythonFiles) || {} };
  const sandbox = await Sandbox.start(address, TRACER_SOURCES[language], settings, signal);
  return sandbox ?? { kind: 'sandboxMissing', address };
}

/** For a sandbox whose program has ended by itself. */
export function returnSandbox(language: Runnable, sandbox: Sandbox): void {
  if (language === 'python' && !idlePython?.isOpen) idlePython = sandbox;
  else sandbox.close();
}

/** The sandbox has no network, so the page fetches for it. */
async function fetchPython(
  folder: string,
  signal: AbortSignal,
  onStage: (stage: Stage) => void,
): Promise<Files> {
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
    const { body } = await fetch(folder + name, { signal });
    const counted = body?.pipeThrough(new TransformStream({ transform: count }));
    const bytes = await new Response(counted).arrayBuffer();
    // A server's page for a missing file, or another version's file.
    if (bytes.byteLength !== size) throw new Error(`${name} is not Pyodide's`);
    return [name, bytes] as const;
  });
  return Object.fromEntries(await Promise.all(fetched));
}
