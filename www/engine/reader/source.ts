import { namedProblem, type Problem } from '../problems.js';
import { readerWasm } from '../wasm/reader.js';
import type { SourceKind } from '../wasm/types.js';

/** The start of a text is enough to tell. */
const SAMPLED_CHARACTERS = 20_000;

/** What a text is, if it is a program or the log of one. */
export const sourceKind = (text: string): SourceKind | undefined =>
  readerWasm().sourceKind(text.slice(0, SAMPLED_CHARACTERS));

/** The problem that a program or an output is obviously for. */
export const suggestedProblem = (text: string): Problem | undefined =>
  namedProblem(readerWasm().suggestedProblem(text.slice(0, SAMPLED_CHARACTERS)));
