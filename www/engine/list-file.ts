// Writes many solutions as one JSON or CSV file.

import { MAX_TEXT_BYTES } from './generated/constants.js';
import { runSlice } from './pool/pool.js';
import type { Job } from './types.js';
import type { Batch, Filter, ListFormat, Open } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

export const MAX_TEXT_MEGABYTES = MAX_TEXT_BYTES / 2 ** 20;

/** The number of solutions that can be written in a few milliseconds. */
const BATCH = 2000;

const opening = (n: number, format: ListFormat): string =>
  format === 'json' ? '[' : Array.from({ length: n }, (_, row) => `row_${row}`).join();

const CLOSING = { json: '\n]\n', csv: '\n' };

/** Returns how many solutions fit in a file that `parse` accepts. All lines are equally long. */
export function maxListed(n: number, format: ListFormat): number {
  const line = viewerWasm().writeLines(n, [...Array(n).keys()], format);
  const room = MAX_TEXT_BYTES - opening(n, format).length - CLOSING.json.length;
  return Math.floor(room / line.length);
}

/**
 * Returns the chunks of a file of a puzzle's solutions, or undefined if there are too many.
 * @param total the number of solutions, if known, for reporting progress
 */
export async function writeList(
  open: Open,
  filter: Filter,
  format: ListFormat,
  total: number | undefined,
  job: Job,
): Promise<string[] | undefined> {
  const n = open.length;
  const max = maxListed(n, format);
  const parts: string[] = [];
  for (let path: number[] | undefined = [], listed = 0; path; ) {
    const batch: Batch = await runSlice(job, viewerWasm, 'batch', open, path, BATCH, filter);
    const lines = viewerWasm().writeLines(n, batch.columns, format);
    parts.push(listed ? lines : lines.replace(/^,/, ''));
    listed += batch.columns.length / n;
    if (listed > max) return undefined;
    if (total) job.onProgress?.(listed / total);
    path = batch.path;
  }
  return [opening(n, format), ...parts, CLOSING[format]];
}
