import type { Algorithm, Trace } from './types.js';
import { wasm } from './wasm.js';

/**
 * A backtracking search, one rejection, placement, removal or solution at a time.
 * @param n 1 to 32
 */
export function trace(n: number, algorithm: Algorithm): Trace {
  const place = { n, algorithm, cursor: [] as number[] };
  return {
    length: wasm().survey(Number.POSITIVE_INFINITY, place),
    at(step) {
      const { cursor, arrival } = wasm().seek(place, step);
      place.cursor = cursor;
      return arrival === 'goal' ? wasm().snapshot(place) : undefined;
    },
  };
}
