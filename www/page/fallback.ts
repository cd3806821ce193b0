// The site's scripts are all in the folder of page.js.

import { trustedUrl } from '../engine/trusted.js';

/** Empty in dist/nqueens.html, where the script is inlined. */
const ownUrl = (document.currentScript as HTMLScriptElement).src;

export const fileAddress = (name: string): string | undefined =>
  ownUrl ? new URL(name, ownUrl).href : undefined;

/**
 * Browsers do not load modules from file://, or in a sandboxed frame unless the server sends CORS
 * headers. If the module script fails, the page loads the classic script, which contains
 * everything.
 */
export function fallBackToClassicScript(): void {
  const load = () => {
    const src = trustedUrl(fileAddress('nqueens.js') ?? '');
    document.head.append(Object.assign(document.createElement('script'), { src }));
  };
  const script = document.querySelector('script[type=module]');
  // index.html marks a script that has failed already, as happens in Firefox.
  if (script?.classList.contains('failed')) load();
  else script?.addEventListener('error', load);
}
