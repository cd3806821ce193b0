// Parts of the program that the module script downloads on first use.
//
// Write `lazy(() => import('./part.js'))` exactly like that, because the build rewrites the call.
// For the module script it adds the list of the part's files. For every other bundle it turns the
// call into `lazy.loaded(part)`, so that the part is available synchronously.

import { type Message, message } from '../locales/words.js';
import { addressOf } from './add-ons.js';
import type { WasmSource } from './wasm/module.js';

const FOLDER = 'nqueens-parts';

export interface DownloadFailure {
  message: Message;
  /** The file is no longer there, which usually means that the site has been deployed again. */
  isOutdated?: boolean;
}

const downloads = new Map<string, Promise<DownloadFailure | undefined>>();
const wasmFiles = new Map<string, Uint8Array<ArrayBuffer>>();

const isWasm = (file: string): boolean => file.endsWith('.wasm');

/** The source of a wasm module that is one of a part's files. */
export const downloaded = (file: string): WasmSource => ({
  file,
  bytes: () => wasmFiles.get(file) as Uint8Array<ArrayBuffer>,
});

async function fetchFile(file: string): Promise<DownloadFailure | undefined> {
  const address = addressOf(`${FOLDER}/${file}`);
  try {
    const response = await fetch(address);
    const { ok, status, headers } = response;
    // Some hosts answer a missing file with their home page.
    if (status === 404 || (ok && headers.get('Content-Type')?.includes('text/html')))
      return { message: message('download-missing', { address }), isOutdated: true };
    if (!ok) return { message: message('download-refused', { address, status }) };
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (isWasm(file)) wasmFiles.set(file, bytes);
  } catch {
    return { message: message('download-offline', { address }) };
  }
}

/** Downloads each file once, however many parts need it. A failed download can be repeated. */
export async function downloadFile(file: string): Promise<DownloadFailure | undefined> {
  if (!downloads.has(file)) downloads.set(file, fetchFile(file));
  const failure = await downloads.get(file);
  if (failure) downloads.delete(file);
  return failure;
}

export class Lazy<T> {
  /** Undefined until it has been loaded. */
  value?: T;

  constructor(
    private readonly importPart?: () => Promise<{ default: T }>,
    private readonly files: string[] = [],
  ) {}

  /**
   * Whether the part needs the reader's wasm, which only users who check answers should download.
   */
  get needsReader(): boolean {
    return this.files.some((file) => file.startsWith('reader-'));
  }

  /** Resolves with the failure, if there is one. After a failure, it can be called again. */
  async load(): Promise<DownloadFailure | undefined> {
    if (this.value) return undefined;
    // Browsers remember a failed `import()` until the page is reloaded, and do not say why it
    // failed. So the files are first fetched into the HTTP cache.
    const failure = (await Promise.all(this.files.map(downloadFile))).find(Boolean);
    if (failure) return failure;
    try {
      this.value = (await this.importPart?.())?.default;
    } catch (error) {
      return { message: message('download-unusable', { cause: `${error}` }), isOutdated: true };
    }
  }
}

export const lazy = <T>(importPart: () => Promise<{ default: T }>, files?: string[]): Lazy<T> =>
  new Lazy(importPart, files);

lazy.loaded = <T>(value: T): Lazy<T> => Object.assign(new Lazy<T>(), { value });
