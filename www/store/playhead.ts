// The state of the current position in a timeline.

import type { Range } from './numbers.js';
import type { Slice, State } from './state.js';
import { sliceOf, withSlice } from './state.js';

/** A step, and the plain data needed to display it. */
export interface Position<Frame> {
  /** While the timeline's length is unknown, this may be negative: -1 is the last step. */
  step: number;
  frame: Frame;
}

/** Where a seek ended. `last` is set if the seek reached the end of the timeline. */
export interface SeekResult<Frame> {
  position?: Position<Frame>;
  last?: number;
}

export interface Playhead<Frame = unknown, Goal = unknown> {
  /** The requested step. */
  step: number;
  goal?: Goal;
  /** The step to go to after the running seek, if the user kept stepping during it. */
  queued?: number;
  /** Whether an attribute or a link set the step, so that a nonexistent step should be reported. */
  isNamed?: boolean;
  /** The step that an attribute or a link asked for, if it does not exist. */
  missed?: number;
  /** Whether a seek was canceled before there was anything to show. */
  isStopped?: boolean;
  /** What has been found so far in the timeline with this key. */
  found?: SeekResult<Frame> & { key: string };
}

export interface TimelineSlice<Frame = unknown, Goal = unknown> extends Slice {
  playhead: Playhead<Frame, Goal>;
  /** In steps per second. */
  speed: number;
  /** The range of steps that playback is limited to and loops over. */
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
