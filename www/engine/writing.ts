import { checkArray, checkChoice, checkIndex, mustBe } from './arguments.js';
import { boardArea, queensOf } from './board.js';
import { MAX_SIZE, MAX_TEXT_BYTES, TEXT_NOTATIONS } from './generated/constants.js';
import { runSlice } from './pool.js';
import type { Job, Notation, Solution, Square } from './types.js';
import {
  type Appearance,
  type Batch,
  type Filter,
  type Labels,
  type ListFormat,
  type Open,
  type Picture,
  type Surface,
  type Notation as TextNotation,
  wasm,
} from './wasm.js';

/** In CSS pixels. */
const PAPER_SIDE = 640;
/** So many are written in a few milliseconds. */
const BATCH = 2000;

/**
 * A board as text, as an SVG file or as a LaTeX document.
 * @param solution the queen's column in each row; the queens may attack each other
 */
export function format(solution: Solution, notation: Notation): string {
  const allowed = `an array of 1 to ${MAX_SIZE} columns`;
  const n = checkArray('solution', allowed, solution).length;
  if (n < 1 || n > MAX_SIZE) throw new RangeError(mustBe('solution', allowed, solution));
  const columns = Array.from(solution, (col, row) => checkIndex(`solution[${row}]`, col, n - 1));
  checkChoice('notation', notation, [...TEXT_NOTATIONS, 'svg', 'latex']);
  if (notation === 'svg' || notation === 'latex')
    return markup(
      { board: { n, pinned: [], blocked: [] }, solution: columns },
      paper('none'),
      notation,
    );
  return writeText(n, queensOf(columns), notation) as string;
}

/** @internal Undefined for columns, if a row has two queens. */
export function writeText(n: number, queens: Square[], notation: TextNotation): string | undefined {
  return wasm().writeText(n, queens, notation);
}

/** @internal What an exported picture is drawn on. */
export function paper(labels: Labels, pixelRatio = 1): Surface {
  return { side: PAPER_SIDE * pixelRatio, pixelRatio, labels };
}

/** @internal */
export const PAPER_APPEARANCE: Appearance = { isDark: false, font: 'Inter, Arial, sans-serif' };

/** @internal The width of the strip that holds the rows' labels: where the first square starts. */
export const labelMargin = (surface: Surface): number => boardArea(surface).left;

/** @internal */
export function markup(picture: Picture, surface: Surface, notation: 'svg' | 'latex'): string {
  return wasm()[notation](picture, surface);
}

const opening = (n: number, format: ListFormat): string =>
  format === 'json' ? '[' : Array.from({ length: n }, (_, row) => `row_${row}`).join();

const CLOSING = { json: '\n]\n', csv: '\n' };

/** @internal How many solutions fit in a file that `parse` takes. All of one size are equally long. */
export function maxListed(n: number, format: ListFormat): number {
  const line = wasm().writeLines(n, [...Array(n).keys()], format);
  const room = MAX_TEXT_BYTES - opening(n, format).length - CLOSING.json.length;
  return Math.floor(room / line.length);
}

/**
 * @internal The parts of a file of a puzzle's solutions, or undefined if they are too many.
 * @param total for the progress, if it is known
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
    const batch: Batch = await runSlice(job, 'batch', open, path, BATCH, filter);
    const lines = wasm().writeLines(n, batch.columns, format);
    parts.push(listed ? lines : lines.replace(/^,/, ''));
    listed += batch.columns.length / n;
    if (listed > max) return undefined;
    if (total) job.onProgress?.(listed / total);
    path = batch.path;
  }
  return [opening(n, format), ...parts, CLOSING[format]];
}
