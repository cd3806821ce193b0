// Copies of the site on one origin share the browser's storage, so each uses keys of its own.

/** The key that all copies used in release f0babf5. It is read until a copy has its own record. */
export const SHARED_KEY = 'n-queens';

/** A folder and its index.html are the same site. */
export const siteOf = (address: string): string =>
  new URL(address).pathname.replace(/index\.html?$/, '');

export const siteKey = (): string => `${SHARED_KEY} ${siteOf(location.href)}`;
