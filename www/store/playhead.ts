// The place in a timeline, as the state holds it.

import type { Range } from './numbers.js';
import type { Slice, State } from './state.js';
import { sliceOf, withSlice } from './state.js';

/** A step, and what is to be seen there as plain data. */
export interface Position<Frame> {
  /** While the length is unknown, it may count from -1 at the end. */
  step: number;
  frame: Frame;
}

/** Where a seek ended. It has `last` if that was the end of the timeline. */
export interface SeekResult<Frame> {
  position?: Position<Frame>;
  last?: number;
}

export interface Playhead<Frame = unknown, Goal = unknown> {
  /** The step that is wanted. */
  step: number;
  goal?: Goal;
  /** Where the steps that were taken during a seek lead. */
  queued?: number;
  /** An author named the step, and is to be told if there is no such one. */
  isNamed?: boolean;
  /** The step that was named and does not exist. */
  missed?: number;
  /** A seek was cancelled before there was anything to show. */
  isStopped?: boolean;
  /** What has been found so far in the timeline with this key. */
  found?: SeekResult<Frame> & { key: string };
}

export interface TimelineSlice<Frame = unknown, Goal = unknown> extends Slice {
  playhead: Playhead<Frame, Goal>;
  /** In steps a second. */
  speed: number;
  /** The steps to keep to and to loop. */
  range?: Range;
}

export const hasPlayhead = (slice: Slice): slice is TimelineSlice => 'playhead' in slice;

export const missedStep = (state: State): number | undefined => {
  const slice = sliceOf(state);
  return hasPlayhead(slice) ? slice.playhead.missed : undefined;
};

export function forgetMiss(state: State): State {
  const slice = sliceOf(state);
  if (!hasPlayhead(slice) || slice.playhead.missed === undefined) return state;
  const cleared: TimelineSlice = { ...slice, playhead: { ...slice.playhead, missed: undefined } };
  return withSlice(state, state.mode, cleared);
}
