// Loads the script that has the editor, the sandbox and the diagnosis.

import type { Debugger } from '../debugger/api.js';
import { DEBUGGER } from '../debugger/api.js';
import { addressOf, loadScript } from '../engine/add-ons.js';
import type { Message } from '../locales/words.js';
import { message } from '../locales/words.js';

const FILE = 'nqueens-debug.js';

export const loadedAddOn = (): Debugger | undefined => Reflect.get(globalThis, DEBUGGER);

export const missingAddOn = (): Message =>
  message('debug-addOnMissing', { address: addressOf(FILE) });

/** Resolves with undefined if the script cannot be loaded. */
export async function loadAddOn(): Promise<Debugger | undefined> {
  await loadScript(FILE, () => loadedAddOn() !== undefined);
  return loadedAddOn();
}
