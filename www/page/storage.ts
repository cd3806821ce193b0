// Saves the whole state in the tab's session storage when the page is left, to restore on return.

import type { SavedByAnyRelease } from '../attributes/migrations.js';
import { SHARED_KEY, siteKey, siteOf } from './site.js';

export interface Stored {
  /**
   * The URL at the time of saving. If it has changed, its keys are applied over the saved state.
   */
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
    // Remove the old record first, so that it is not restored if the new one exceeds the quota.
    sessionStorage.removeItem(keyFor(visit));
    sessionStorage.setItem(keyFor(visit), JSON.stringify(stored));
  } catch {
    // Storage is blocked or full. The URL still describes the current mode.
  }
}
