// Downloads the parts that one element needs, and remembers which downloads have failed.

import type { DownloadFailure, Lazy } from '../engine/lazy.js';
import type { Downloads } from '../ui/view.js';

/** How long the page waits after its first render before it prefetches its other parts. */
const IDLE_MS = 1500;

export class ElementDownloads implements Downloads {
  /** The parts that are needed but not loaded. The value is undefined until the download fails. */
  readonly #missing = new Map<Lazy<unknown>, DownloadFailure | undefined>();

  constructor(private readonly onSettled: () => void) {}

  /**
   * Downloads the parts that are not loaded yet. A failed download is not retried automatically
   * while its part stays needed.
   */
  need(parts: (Lazy<unknown> | undefined)[]): void {
    for (const part of this.#missing.keys()) if (!parts.includes(part)) this.#missing.delete(part);
    for (const part of parts) if (part && !part.value && !this.#missing.has(part)) this.#load(part);
  }

  failureOf(part: Lazy<unknown>): DownloadFailure | undefined {
    return this.#missing.get(part);
  }

  retry(): void {
    for (const [part, failure] of this.#missing) if (failure) this.#load(part);
    this.onSettled();
  }

  async #load(part: Lazy<unknown>): Promise<void> {
    this.#missing.set(part, undefined);
    const failure = await part.load();
    if (!this.#missing.has(part)) return;
    if (failure) this.#missing.set(part, failure);
    else this.#missing.delete(part);
    this.onSettled();
  }
}

/** Downloads parts in the background, one after another, so that they later open instantly. */
export function prefetchWhenIdle(parts: Lazy<unknown>[]): void {
  const { connection } = navigator as { connection?: { saveData: boolean } };
  if (connection?.saveData) return;
  setTimeout(async () => {
    for (const part of parts) await part.load();
  }, IDLE_MS);
}
