// What passes between the page and the worker that runs a student's program.

import type {
  Ending,
  Entry,
  Job,
  Language,
  Outline,
  Statement,
  TracerLimits,
} from '../../target/glue/diagnose.js';

export type { Ending, Entry, Job, Outline, Statement, TracerLimits };

/** A site is a position in the program: its line, shifted left by this, plus its column. */
export const COLUMN_BITS = 12;

/** @param column counts from 0 */
export const siteAt = (line: number, column: number): number =>
  (line << COLUMN_BITS) | Math.min(column, 2 ** COLUMN_BITS - 1);

export const CHANNELS = { output: 0, error: 1, prompt: 2 } as const;

/**
 * A run is a list of integers. A positive one is a step at that site. A negative one is an event,
 * followed by its operands. Frames, objects and texts are numbered in the order in which they first
 * appear, and frame 0 is the top level. A change belongs to the step before it.
 *
 * A value is a JSON string: a scalar, a list, `{"other": text}`, or `{"kind", "items", "length"}`
 * for a tuple, a set, a map (of pairs), a list whose rows are `aliased`, or a long list's start.
 */
export const EVENTS = {
  /** Operands: the function's name, and the sites where it starts and ends. */
  call: -1,
  /** Operand: the return value. */
  return: -2,
  /** Operand: the frame that runs from now on, after a `yield` or `await` pauses or resumes. */
  switch: -3,
  /** Operands: a frame, a name and a value. */
  assign: -4,
  /** Operands: a frame, a name and an object. */
  bind: -5,
  /** Operands: an object and its value. It is also sent before the object's first `bind`. */
  change: -6,
  /** Operands: the text and its channel. */
  print: -7,
  /** The recording ends here, and only output follows. */
  full: -8,
  /** The entry point is about to be called. */
  enter: -9,
  /**
   * Undefined behavior, after which the run continues. Operands: the text, the line, and 1 if it
   * may have changed the result.
   */
  warn: -10,
  /** The program has read past the end of its input, and continues. */
  endOfInput: -11,
} as const;

/** In bytes. */
export const MAX_MEMORY: number = 256 * 2 ** 20;

/** The `feature` of an unsupported ending, if the device has too little memory to start a run. */
export const DEVICE_MEMORY = 'WebAssembly.Memory';

/** The downloaded files of a language's runtime, by name. */
export type Files = Record<string, ArrayBuffer>;

export interface Source {
  program: string;
  language: Language;
}

export type Request =
  | { kind: 'start'; limits: TracerLimits; files: Files }
  | { kind: 'outline'; source: Source }
  | { kind: 'run'; source: Source; job: Job };

export interface Chunk {
  kind: 'chunk';
  events: Int32Array;
  texts: string[];
  /** The total number of steps so far, whether recorded or not. */
  steps: number;
}

export type Reply =
  | Chunk
  | { kind: 'ready' }
  | { kind: 'failed'; cause: string }
  /**
   * The outline as JSON. It is empty after a syntax error, which running the program will report.
   */
  | { kind: 'outline'; outline: string }
  | { kind: 'end'; ending: Ending };
