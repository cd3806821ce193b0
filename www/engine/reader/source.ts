import { namedProblem, type Problem } from '../problems.js';
import { readerWasm } from '../wasm/reader.js';
import type { SourceKind } from '../wasm/types.js';

/** The start of a text is enough to classify it. */
const SAMPLED_CHARACTERS = 20_000;

/** Returns the kind of program or program log that a text is, or undefined if it is neither. */
export const sourceKind = (text: string): SourceKind | undefined =>
  readerWasm().sourceKind(text.slice(0, SAMPLED_CHARACTERS));

/** Returns the problem that a program or an output was clearly written for, if any. */
export const suggestedProblem = (text: string): Problem | undefined =>
  namedProblem(readerWasm().suggestedProblem(text.slice(0, SAMPLED_CHARACTERS)));

/** Whether a text can only be output: it is not recognized as a program, and it has no call. */
export const isOutput = (text: string): boolean =>
  /\S/.test(text) && !sourceKind(text) && !/[a-z]\(/i.test(text.slice(0, SAMPLED_CHARACTERS));
