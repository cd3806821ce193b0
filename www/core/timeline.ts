// Anything that can be stepped through, and a place in it.

import type { Message } from '../locales/words.js';
import { type Attribute, attribute } from './attribute.js';
import type { Clip } from './figure.js';
import type { TaskStatus } from './mode.js';
import type { Range } from './numbers.js';
import { type Slice, type State, sliceOf, withSlice } from './state.js';
import { type Syntax, scalar } from './values.js';

/** A step, and what is to be seen there as plain data. */
export interface Stop<Frame> {
  /** While the length is unknown, it may count from -1 at the end. */
  step: number;
  frame: Frame;
}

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
  from?: Stop<Frame>;
  /** From the timeline, or from a seek that ran into the end. */
  last?: number;
}

/** Where a seek ended. It has `last` if that was the end of the timeline. */
export interface Arrival<Frame> {
  stop?: Stop<Frame>;
  last?: number;
}

export interface Seek<Frame> {
  arrival?: Arrival<Frame>;
  /** What it waits for, and what to say meanwhile. */
  waiting?: { status: TaskStatus<unknown, unknown>; title: Message; detail?: Message };
  /** A step on the way, to show and to stay on if the seek is cancelled. */
  passing?: Stop<Frame>;
  /** Something to draw on the way that is no step. */
  sketch?: Frame;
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
  found?: Arrival<Frame> & { key: string };
}

export interface TimelineSlice<Frame = unknown, Goal = unknown> extends Slice {
  playhead: Playhead<Frame, Goal>;
  /** In steps a second. */
  speed: number;
  /** The steps to keep to and to loop. */
  range?: Range;
  clip?: Clip;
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

/** The attribute for the step on show. */
export function position<S extends TimelineSlice>(
  syntax: Syntax<number>,
  first: number,
): Attribute<S> {
  const tied = attribute<S, number>(
    scalar(syntax, first),
    ({ playhead }) => playhead.step,
    (step, slice) => ({ ...slice, playhead: { step, isNamed: true, found: slice.playhead.found } }),
  );
  return { ...tied, isPosition: true };
}
