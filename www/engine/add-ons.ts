// Where the files are that lie beside a script, and are fetched on first use.

import { trustedUrl } from './trusted.js';

const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** A host's policy that lets this script run by its nonce is to let the add-ons run too. */
const NONCE: string | undefined = script?.nonce;

/** An inlined or bundled script has no folder, and takes the page's. */
export function addressOf(name: string): string {
  // The single file holds its add-ons as data: addresses.
  const held = document.querySelector<HTMLLinkElement>(`link[data-file="${name}"]`);
  const base = /^(https?|file):/.test(script?.src ?? '') ? script?.src : document.baseURI;
  return held?.href ?? (base && /^(about|blob|data):/.test(base) ? name : new URL(name, base).href);
}

const fired = (target: EventTarget, ...types: string[]): Promise<unknown> =>
  new Promise((resolve) => {
    for (const type of types) target.addEventListener(type, resolve);
  });

/** Runs an add-on's script, unless it has run. Afterwards `isLoaded` tells whether it was there. */
export async function loadScript(name: string, isLoaded: () => boolean): Promise<void> {
  // The page's own markup may yet bring it.
  if (document.readyState === 'loading') await fired(document, 'DOMContentLoaded');
  if (isLoaded()) return;
  const tag = Object.assign(document.createElement('script'), { nonce: NONCE });
  try {
    tag.src = trustedUrl(addressOf(name));
    await fired(document.head.appendChild(tag), 'load', 'error');
  } catch {
    // The page's Trusted Types leave out our policy.
  }
  tag.remove();
}
