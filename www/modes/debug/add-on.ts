// Loads the script that has the editor, the sandbox and the diagnosis.

import type { Debugger } from '../../debugger/api.js';
import { DEBUGGER } from '../../debugger/api.js';
import { addressOf, loadScript } from '../../engine/add-ons.js';
import type { Message } from '../../locales/words.js';
import { message } from '../../locales/words.js';
import type { Scope } from '../../store/mode.js';

const FILE = 'nqueens-debug.js';

export const loadedAddOn = (): Debugger | undefined => Reflect.get(globalThis, DEBUGGER);

export const missingAddOn = (): Message =>
  message('debug-addOnMissing', { address: addressOf(FILE) });

/** Resolves with undefined if the script cannot be loaded. */
export async function loadAddOn(): Promise<Debugger | undefined> {
  await loadScript(FILE, () => loadedAddOn() !== undefined);
  return loadedAddOn();
}

/** Returns the add-on, or the error once loading has failed. */
export function askAddOn(attempt: number, scope: Scope): { addOn?: Debugger; missing?: Message } {
  const addOn = loadedAddOn();
  if (addOn) return { addOn };
  const run = async () => ((await loadAddOn()) ? {} : { missing: missingAddOn() });
  return scope.ask({ key: ['debugger', attempt], run }).value ?? {};
}
