import { MAX_CHECKPOINTED } from '../../engine/generated/constants.js';
import { lengthInSlices, seekInSlices, tryLengthSync, trySeekSync } from '../../engine/tracing.js';
import type { Target, TracePoint, TraceSeek } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import type { Scope } from '../../store/mode.js';
import type { Position } from '../../store/playhead.js';
import type { Timeline } from '../../timeline/timeline.js';
import { keyOfSearch } from './actions.js';
import type { Goal } from './spec.js';

function titleOf(goal: Goal | undefined, step: number): Message {
  if (!goal) return message('search-seeking-step', { step });
  return message(typeof goal === 'string' ? `search-seeking-${goal}` : 'search-seeking-node');
}

/** @param start the search, at its step 0 */
export function timelineOf(start: TracePoint, scope: Scope): Timeline<TracePoint, Goal> {
  const key = keyOfSearch(start);
  const positionOf = ({ step, cursor }: TraceSeek): Position<TracePoint> => ({
    step,
    frame: { ...start, cursor },
  });
  const askLength = () =>
    scope.ask({
      key: ['search length', key],
      now: () => tryLengthSync(start),
      run: (job) => lengthInSlices(start, job),
    });

  return {
    key,
    first: 0,
    last: start.board.n <= MAX_CHECKPOINTED ? askLength().value : undefined,

    seek({ step, goal, from = { step: 0, frame: start } }) {
      const target: Target = goal ?? { step };
      const fractionAt = (reached: TraceSeek) =>
        goal || step < from.step ? undefined : (reached.step - from.step) / (step - from.step);
      const status = scope.ask<TraceSeek, TraceSeek>({
        key: ['search seek', key, JSON.stringify(target), from.step],
        now() {
          const reached = trySeekSync(from.frame, target);
          return reached.arrival === 'outOfTime' ? undefined : reached;
        },
        run: ({ signal }, report) =>
          seekInSlices(from.frame, target, { signal }, (reached) =>
            report(reached, fractionAt(reached)),
          ),
      });
      const { value, interim } = status;
      if (value)
        return {
          result: {
            position: positionOf(value),
            last: value.arrival === 'end' ? value.step : undefined,
          },
        };
      const reached = interim ? positionOf(interim) : from;
      const detail = message('search-steps-so-far', { count: reached.step });
      return { interim: reached, waiting: { status, title: titleOf(goal, step), detail } };
    },
  };
}
