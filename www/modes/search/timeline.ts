import type { Scope } from '../../core/mode.js';
import type { Stop, Timeline } from '../../core/timeline.js';
import { MAX_CHECKPOINTED } from '../../engine/generated/constants.js';
import { lengthBriefly, lengthInSlices, seekBriefly, seekInSlices } from '../../engine/tracing.js';
import type { Reached, Target, TracePoint } from '../../engine/wasm.js';
import { type Message, message } from '../../locales/words.js';
import { type Goal, keyOfSearch } from './state.js';

function titleOf(goal: Goal | undefined, step: number): Message {
  if (!goal) return message('search-seeking-step', { step });
  return message(typeof goal === 'string' ? `search-seeking-${goal}` : 'search-seeking-node');
}

/** @param start the search, at its step 0 */
export function timelineOf(start: TracePoint, scope: Scope): Timeline<TracePoint, Goal> {
  const key = keyOfSearch(start);
  const stopAt = ({ step, cursor }: Reached): Stop<TracePoint> => ({
    step,
    frame: { ...start, cursor },
  });
  const askLength = () =>
    scope.ask({
      key: ['search length', key],
      now: () => lengthBriefly(start),
      run: (job) => lengthInSlices(start, job),
    });

  return {
    key,
    first: 0,
    last: start.board.n <= MAX_CHECKPOINTED ? askLength().value : undefined,

    seek({ step, goal, from = { step: 0, frame: start } }) {
      const target: Target = goal ?? { step };
      const fractionAt = (reached: Reached) =>
        goal || step < from.step ? undefined : (reached.step - from.step) / (step - from.step);
      const status = scope.ask<Reached, Reached>({
        key: ['search seek', key, JSON.stringify(target), from.step],
        now() {
          const reached = seekBriefly(from.frame, target);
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
          arrival: { stop: stopAt(value), last: value.arrival === 'end' ? value.step : undefined },
        };
      const passing = interim ? stopAt(interim) : from;
      const detail = message('search-steps-so-far', { count: passing.step });
      return { passing, waiting: { status, title: titleOf(goal, step), detail } };
    },
  };
}
