import { checkChoice, checkIndex, checkPuzzle } from './arguments.js';
import { ALGORITHMS, MAX_CHECKPOINTED } from './generated/constants.js';
import type { Algorithm, Puzzle, Snapshot, Trace } from './types.js';
import { type TracePoint, wasm } from './wasm.js';

/** How far a synchronous call may walk where there are no checkpoints. */
const MAX_DISTANCE = 1_000_000;

/**
 * A backtracking search, one rejection, placement, removal or solution at a time.
 * Pinned queens stand from the start, and blocked squares take none.
 */
export function trace(puzzle: Puzzle, algorithm: Algorithm): Trace {
  const board = checkPuzzle(puzzle);
  checkChoice('algorithm', algorithm, ALGORITHMS);
  let point: TracePoint = { board, algorithm };
  let latest = 0;
  return {
    length: wasm().extendCheckpoints(Infinity, point),
    at(asked) {
      const step = checkIndex('step', asked);
      if (board.n > MAX_CHECKPOINTED && Math.min(step, Math.abs(step - latest)) > MAX_DISTANCE) {
        throw new RangeError(
          `step must be within ${MAX_DISTANCE} of the start or of the latest step, ${latest}, ` +
            `when n is above ${MAX_CHECKPOINTED}, but is ${step}`,
        );
      }
      const reached = wasm().seek(Infinity, point, { step });
      point = { board, algorithm, cursor: reached.cursor };
      latest = reached.step;
      // Only a search that stops at its first solution has further events.
      return reached.arrival === 'target' ? (wasm().snapshot(point) as Snapshot) : undefined;
    },
  };
}
