// What passes between the page and the worker that runs a student's program.

import type { Ending, Entry, TracerLimits } from '../../target/diagnose/glue/nqueens.js';

export type { Ending, Entry, TracerLimits };

/**
 * A run is a list of integers. A positive one is a step on that line; a negative one is one of these,
 * followed by its operands. Frames, objects and texts are numbered in the order in which they first
 * come, and frame 0 is the top level. What changes after a step is that step's doing.
 *
 * A value is a text in JSON: a scalar, a list, `{"other": text}`, or `{"kind", "items", "length"}`
 * for a tuple, a set, a map (of pairs), a list whose rows are `aliased`, or a long list's start.
 */
export const EVENTS = {
  /** The function's name, and its first and last line. */
  call: -1,
  /** The value. */
  return: -2,
  /** The frame that runs from now on, around a `yield`. */
  switch: -3,
  /** A frame, a name and a value. */
  assign: -4,
  /** A frame, a name and an object. */
  bind: -5,
  /** An object and its value. This comes before the object's first `bind`. */
  change: -6,
  /** The text. */
  print: -7,
  /** The recording ends here, and only output follows. */
  full: -8,
} as const;

/** In bytes. */
export const MAX_MEMORY: number = 256 * 2 ** 20;

/** Pyodide's, by name. */
export type Files = Record<string, ArrayBuffer>;

export type Request =
  | { kind: 'start'; limits: TracerLimits; files: Files }
  | { kind: 'run'; program: string; n: number };

export interface Chunk {
  kind: 'chunk';
  events: Int32Array;
  texts: string[];
  entry: Entry;
  /** All so far, whether recorded or not. */
  steps: number;
}

export type Reply = Chunk | { kind: 'ready' } | { kind: 'end'; ending: Ending };
