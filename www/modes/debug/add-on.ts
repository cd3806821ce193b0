// Fetches the script that has the editor, the sandbox and the diagnosis.

import type { Task } from '../../core/mode.js';
import { DEBUGGER, type Debugger } from '../../debugger/api.js';
import { addressOf, NONCE } from '../../engine/add-ons.js';
import { trustedUrl } from '../../engine/trusted.js';

const FILE = 'nqueens-debug.js';

/** Without the add-on, it has the address at which that was sought. */
export type Loaded = { addOn: Debugger } | { addOn?: undefined; address: string };

function loaded(): Loaded | undefined {
  const addOn: Debugger | undefined = Reflect.get(globalThis, DEBUGGER);
  return addOn && { addOn };
}

const fired = (target: EventTarget, ...types: string[]): Promise<unknown> =>
  new Promise((resolve) => {
    for (const type of types) target.addEventListener(type, resolve);
  });

async function load(): Promise<Loaded> {
  // The page's own markup may yet bring it.
  if (document.readyState === 'loading') await fired(document, 'DOMContentLoaded');
  const address = addressOf(FILE);
  if (!loaded()) {
    const script = Object.assign(document.createElement('script'), { nonce: NONCE });
    try {
      script.src = trustedUrl(address);
      await fired(document.head.appendChild(script), 'load', 'error');
    } catch {
      // The page's Trusted Types leave out our policy.
    }
    script.remove();
  }
  return loaded() ?? { address };
}

export const addOnTask = (attempt: number): Task<Loaded> => ({
  key: ['debugger', attempt],
  now: loaded,
  run: load,
});
