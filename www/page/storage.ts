// Keeps the whole state in the tab's session storage, from when the page is left until it is back.

import type { SavedByAnyRelease } from '../attributes/migrations.js';
import { SHARED_KEY, siteKey, siteOf } from './site.js';

export interface Stored {
  /** The address at the time. If it has changed since, the new one has a say. */
  address: string;
  saved: SavedByAnyRelease;
}

/** Frames share the tab's storage, so each has a key of its own. */
const keyFor = (visit: number): string =>
  window === window.top ? siteKey() : `${SHARED_KEY} ${visit}`;

export function load(visit: number): Stored | undefined {
  try {
    const read = (key: string): Stored | null => JSON.parse(sessionStorage.getItem(key) ?? 'null');
    const own = read(keyFor(visit));
    const stored = own ?? (window === window.top ? read(SHARED_KEY) : null);
    return stored && siteOf(stored.address) === siteOf(location.href) ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function store(visit: number, stored: Stored): void {
  try {
    // If the new one does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(keyFor(visit));
    sessionStorage.setItem(keyFor(visit), JSON.stringify(stored));
  } catch {
    // Storage is refused or full. The address still has the mode on show.
  }
}
