import { type SourceKind, wasm } from './wasm.js';

/** The start of a text is enough to tell. */
const SAMPLED_CHARACTERS = 20_000;

/** What a text is, if it is a program or the log of one. */
export const sourceKind = (text: string): SourceKind | undefined =>
  wasm().sourceKind(text.slice(0, SAMPLED_CHARACTERS));
