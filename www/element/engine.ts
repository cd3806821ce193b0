// The wasm module that every board needs. The module script has to download it first.

import type { DownloadFailure } from '../engine/lazy.js';
import { downloadFile } from '../engine/lazy.js';
import { viewerWasm } from '../engine/wasm/viewer.js';
import type { Message } from '../locales/words.js';
import { message } from '../locales/words.js';

let failure: DownloadFailure | undefined;

export async function downloadEngine(): Promise<void> {
  const { file } = viewerWasm.source;
  failure = file ? await downloadFile(file) : undefined;
}

export const hasEngineDownloadFailed = (): boolean => failure !== undefined;

/** Instantiates the engine. Returns false if it is missing, or the browser or page forbids it. */
export function canRun(): boolean {
  try {
    viewerWasm();
    return true;
  } catch {
    return false;
  }
}

export const whyNoEngine = (): Message => failure?.message ?? message('no-wasm');
