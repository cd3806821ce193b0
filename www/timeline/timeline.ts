// The interface of anything that can be stepped through, and of seeking in it.

import type { Message } from '../locales/words.js';
import type { TaskStatus } from '../store/mode.js';
import type { Position, SeekResult } from '../store/playhead.js';

/** @template Goal a target that the timeline can seek to before its step number is known */
export interface Timeline<Frame, Goal = never> {
  /** Frames belong to the timeline with this key, and mean nothing in another. */
  key: string;
  first: number;
  /** Undefined while it is unknown. If it is less than `first`, the timeline is empty. */
  last: number | undefined;
  /** An upper bound on the step, for when `last` is unknown. */
  limit?: bigint;
  /** Whether it can seek to step -1, the last step, without knowing `last`. */
  canCountFromEnd?: boolean;
  seek(request: SeekRequest<Frame, Goal>): Seek<Frame>;
}

export interface SeekRequest<Frame, Goal> {
  step: number;
  /** If set, it is used instead of `step`. */
  goal?: Goal;
  from?: Position<Frame>;
  /** The last step, if it is known from the timeline or from a seek that reached the end. */
  last?: number;
}

export interface Seek<Frame> {
  result?: SeekResult<Frame>;
  /** The task that the seek is waiting for, and the messages to show meanwhile. */
  waiting?: { status: TaskStatus<unknown, unknown>; title: Message; detail?: Message };
  /** An intermediate step to show. It stays current if the seek is canceled. */
  interim?: Position<Frame>;
  /** A frame to draw during the seek that is not one of the timeline's steps. */
  preview?: Frame;
}
