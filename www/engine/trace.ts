import { checkChoice, checkIndex, checkSize } from './arguments.js';
import { ALGORITHMS, MAX_CHECKPOINTED } from './generated/constants.js';
import type { Algorithm, Trace } from './types.js';
import { type TracePoint, wasm } from './wasm.js';

/** How far a synchronous call may walk where there are no checkpoints: some 10 ms. */
const MAX_DISTANCE = 1_000_000;

/**
 * A backtracking search, one rejection, placement, removal or solution at a time.
 * @param n 1 to 32
 */
export function trace(n: number, algorithm: Algorithm): Trace {
  checkSize('n', n);
  checkChoice('algorithm', algorithm, ALGORITHMS);
  let point: TracePoint = { n, algorithm };
  let latest = 0;
  return {
    length: wasm().extendCheckpoints(Infinity, point),
    at(asked) {
      const step = checkIndex('step', asked);
      if (n > MAX_CHECKPOINTED && Math.min(step, Math.abs(step - latest)) > MAX_DISTANCE) {
        throw new RangeError(
          `step must be within ${MAX_DISTANCE} of the start or of the latest step, ${latest}, ` +
            `when n is above ${MAX_CHECKPOINTED}, but is ${step}`,
        );
      }
      const reached = wasm().seek(Infinity, point, { step });
      point = { n, algorithm, cursor: reached.cursor };
      latest = reached.step;
      return reached.arrival === 'target' ? wasm().snapshot(point) : undefined;
    },
  };
}
