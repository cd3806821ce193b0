// The types of all the data that crosses between Rust and TypeScript.

export type * from '../../../target/glue/combined.js';

/** A puzzle's open squares, as a bit mask for each row. The searches need nothing else. */
export type Open = Uint32Array;
