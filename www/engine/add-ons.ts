// Finds and loads the files that are hosted beside our script, and are fetched on first use.

import { trustedUrl } from './trusted.js';

let script: Pick<HTMLScriptElement, 'src' | 'nonce'> | null | undefined = globalThis.document
  ?.currentScript as HTMLScriptElement;

/** A module has no `document.currentScript`, so its entry point passes its own URL. */
export function setScriptUrl(url: string): void {
  script = [...document.scripts].find(({ src }) => src === url) ?? { src: url, nonce: '' };
}

/**
 * Returns the URL of a file beside our script. An inlined or bundled script uses the page's folder.
 */
export function addressOf(name: string): string {
  // dist/nqueens.html embeds its add-ons as data: URLs.
  const embedded = document.querySelector<HTMLLinkElement>(`link[data-file="${name}"]`);
  const base = /^(https?|file):/.test(script?.src ?? '') ? script?.src : document.baseURI;
  return (
    embedded?.href ?? (base && /^(about|blob|data):/.test(base) ? name : new URL(name, base).href)
  );
}

const fired = (target: EventTarget, ...types: string[]): Promise<unknown> =>
  new Promise((resolve) => {
    for (const type of types) target.addEventListener(type, resolve);
  });

/** Loads an add-on's script, unless it is loaded already. Call `isLoaded` to check for success. */
export async function loadScript(name: string, isLoaded: () => boolean): Promise<void> {
  if (isLoaded()) return;
  // The page's own markup may still include the script.
  if (document.readyState === 'loading') await fired(document, 'DOMContentLoaded');
  if (isLoaded()) return;
  // A Content-Security-Policy that allows our script by its nonce then allows the add-on too.
  const tag = Object.assign(document.createElement('script'), { nonce: script?.nonce });
  try {
    tag.src = trustedUrl(addressOf(name));
    await fired(document.head.appendChild(tag), 'load', 'error');
  } catch {
    // The page's Trusted Types settings do not allow our policy.
  }
  tag.remove();
}
