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
  const onError = ({ target }: Event) => {
    if (!(target instanceof HTMLScriptElement) || target.type !== 'module') return;
    const src = trustedUrl(fileAddress('nqueens.js') ?? '');
    document.head.append(Object.assign(document.createElement('script'), { src }));
  };
  // A script's error event does not bubble, so it must be captured.
  addEventListener('error', onError, true);
}
