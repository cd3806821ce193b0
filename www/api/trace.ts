import { ALGORITHMS, MAX_CHECKPOINTED } from '../engine/generated/constants.js';
import type { Algorithm, Puzzle, Snapshot, Trace } from '../engine/types.js';
import { searchWasm } from '../engine/wasm/search.js';
import type { TracePoint } from '../engine/wasm/types.js';
import { checkChoice, checkIndex, checkPuzzle } from './arguments.js';

/** The most steps that a synchronous call may run on a board that has no checkpoints. */
const MAX_DISTANCE = 1_000_000;

/**
 * Traces a backtracking search. Each step is a rejection, a placement, a removal or a solution.
 * Pinned queens are on the board from the start, and no queen is placed on a blocked square.
 */
export function trace(puzzle: Puzzle, algorithm: Algorithm): Trace {
  const board = checkPuzzle(puzzle);
  checkChoice('algorithm', algorithm, ALGORITHMS);
  let point: TracePoint = { board, algorithm };
  let latest = 0;
  return {
    length: searchWasm().extendCheckpoints(Infinity, point),
    at(asked) {
      const step = checkIndex('step', asked);
      if (board.n > MAX_CHECKPOINTED && Math.min(step, Math.abs(step - latest)) > MAX_DISTANCE) {
        throw new RangeError(
          `step must be within ${MAX_DISTANCE} of the start or of the latest step, ${latest}, ` +
            `when n is above ${MAX_CHECKPOINTED}, but is ${step}`,
        );
      }
      const reached = searchWasm().seek(Infinity, point, { step });
      point = { board, algorithm, cursor: reached.cursor };
      latest = reached.step;
      // Only a search that stops at its first solution has events that the public type lacks.
      return reached.arrival === 'target' ? (searchWasm().snapshot(point) as Snapshot) : undefined;
    },
  };
}
