import { namedProblem, type Problem } from '../problems.js';
import { readerWasm } from '../wasm/reader.js';
import type { SourceKind } from '../wasm/types.js';
import { free, readSync } from './answer.js';

/** The start of a text is enough to classify it. */
const SAMPLED_CHARACTERS = 20_000;

/** Returns the kind of program or program log that a text is, or undefined if it is neither. */
export const sourceKind = (text: string): SourceKind | undefined =>
  readerWasm().sourceKind(text.slice(0, SAMPLED_CHARACTERS));

/** Returns the problem that a program or an output was clearly written for, if any. */
export const suggestedProblem = (text: string): Problem | undefined =>
  namedProblem(readerWasm().suggestedProblem(text.slice(0, SAMPLED_CHARACTERS)));

/** Whether a text is a program's output. A short piece of code is not, though it has no kind. */
export function isOutput(text: string): boolean {
  const sample = text.slice(0, SAMPLED_CHARACTERS);
  if (!/\S/.test(sample) || sourceKind(sample) || /[a-z]\(/i.test(sample)) return false;
  if (!sample.includes('=') || sample !== text) return true;
  // Both code and output say `n = 8`, so look for boards.
  const result = readSync(sample, {});
  free(result);
  return result.answers !== undefined;
}
