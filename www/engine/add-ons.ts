// Where the files are that lie beside a script, and are fetched on first use.

const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** A host's policy that lets this script run by its nonce is to let the add-ons run too. */
export const NONCE: string | undefined = script?.nonce;

/** An inlined or bundled script has no folder, and takes the page's. */
export function addressOf(name: string): string {
  // The single file holds its add-ons as data: addresses.
  const held = document.querySelector<HTMLLinkElement>(`link[data-file="${name}"]`);
  const base = /^(https?|file):/.test(script?.src ?? '') ? script?.src : document.baseURI;
  return held?.href ?? (base && /^(about|blob|data):/.test(base) ? name : new URL(name, base).href);
}
