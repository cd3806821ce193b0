// Fetches the script that has the editor, the sandbox and the diagnosis.

import type { Task } from '../../core/mode.js';
import { DEBUGGER, type Debugger } from '../../debugger/api.js';
import { addressOf, loadScript } from '../../engine/add-ons.js';

const FILE = 'nqueens-debug.js';

/** Without the add-on, it has the address at which that was sought. */
export type Loaded = { addOn: Debugger } | { addOn?: undefined; address: string };

function loaded(): Loaded | undefined {
  const addOn: Debugger | undefined = Reflect.get(globalThis, DEBUGGER);
  return addOn && { addOn };
}

async function load(): Promise<Loaded> {
  await loadScript(FILE, () => loaded() !== undefined);
  return loaded() ?? { address: addressOf(FILE) };
}

export const addOnTask = (attempt: number): Task<Loaded> => ({
  key: ['debugger', attempt],
  now: loaded,
  run: load,
});
