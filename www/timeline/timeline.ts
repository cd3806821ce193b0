// Anything that can be stepped through, and a place in it.

import type { Message } from '../locales/words.js';
import type { TaskStatus } from '../store/mode.js';
import type { Position, SeekResult } from '../store/playhead.js';

/** @template Goal a place that the timeline can find, though nobody knows its number yet */
export interface Timeline<Frame, Goal = never> {
  /** Frames belong to the timeline with this key, and mean nothing in another. */
  key: string;
  first: number;
  /** Undefined while it is unknown. Below `first`, the timeline is empty. */
  last: number | undefined;
  /** No step is later than this, though `last` is unknown. */
  limit?: bigint;
  /** Whether -1 can be sought without knowing `last`. */
  canCountFromEnd?: boolean;
  seek(request: SeekRequest<Frame, Goal>): Seek<Frame>;
}

export interface SeekRequest<Frame, Goal> {
  step: number;
  /** If there is one, it counts in place of `step`. */
  goal?: Goal;
  from?: Position<Frame>;
  /** From the timeline, or from a seek that ran into the end. */
  last?: number;
}

export interface Seek<Frame> {
  result?: SeekResult<Frame>;
  /** What it waits for, and what to say meanwhile. */
  waiting?: { status: TaskStatus<unknown, unknown>; title: Message; detail?: Message };
  /** A step on the way, to show and to stay on if the seek is cancelled. */
  interim?: Position<Frame>;
  /** Something to draw on the way that is no step. */
  preview?: Frame;
}
