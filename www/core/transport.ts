// Stepping, seeking, ranges and playing, written once for every timeline.

import { doNothing, type Editor, inTurn, set } from './actions.js';
import type { Action, Busy, Extent, Navigation, Player, Scope } from './mode.js';
import { clamp } from './numbers.js';
import type { State } from './state.js';
import type { Arrival, Playhead, Seek, Stop, Timeline, TimelineSlice } from './timeline.js';

/** A playhead on its timeline. Making one takes the seek's findings into the state. */
export class Transport<Frame = unknown, Goal = unknown> implements Navigation, Player {
  /** The timeline's last step, if that is known. */
  readonly end: number | undefined;
  /** Within the range. `last` is infinite while no end is known. */
  readonly first: number;
  readonly last: number;
  /** What is on show. */
  readonly current: Stop<Frame> | undefined;
  /** The existing step that is nearest to the one wanted. */
  readonly destination: number;
  readonly seek: Seek<Frame> | undefined;
  readonly #playhead: Playhead<Frame, Goal>;
  readonly #found: Arrival<Frame>;

  /** @param timeline undefined while there is nothing to step through yet */
  constructor(
    private readonly timeline: Timeline<Frame, Goal> | undefined,
    private readonly slice: TimelineSlice<Frame, Goal>,
    private readonly playback: State['playback'],
    private readonly edit: Editor<TimelineSlice<Frame, Goal>>,
    scope: Scope,
  ) {
    const { playhead, range } = slice;
    const { step, goal, isStopped, found } = playhead;
    this.#playhead = playhead;
    this.#found = found && found.key === timeline?.key ? found : {};
    this.end = timeline?.last ?? this.#found.last;
    this.last = Math.min(range?.[1] ?? Infinity, this.end ?? Infinity);
    this.first = Math.min(range?.[0] ?? timeline?.first ?? step, this.last);
    this.destination = this.#nearest(step);

    const { stop } = this.#found;
    const from = stop && { ...stop, step: this.#fromStart(stop.step) };
    const isThere = goal === undefined && from?.step === this.destination;
    if (!this.isEmpty && !isStopped && !isThere)
      this.seek = timeline?.seek({ step: this.destination, goal, from, last: this.end });
    this.current = this.seek?.passing ?? from;

    const update = this.#nextUpdate();
    if (update) scope.update(update);
  }

  get isEmpty(): boolean {
    return !this.timeline || (this.end ?? Infinity) < this.timeline.first;
  }

  get extent(): Extent | undefined {
    const { timeline, end } = this;
    return (
      timeline && { key: timeline.key, first: timeline.first, last: end, limit: timeline.limit }
    );
  }

  get step(): number {
    return this.current?.step ?? this.destination;
  }

  /** The step from which the next move counts. */
  get heading(): number {
    const { queued, goal, isStopped } = this.#playhead;
    if (isStopped) return this.first - 1;
    return (
      queued ?? this.seek?.passing?.step ?? (goal === undefined ? this.destination : this.step)
    );
  }

  /** Where the slider's thumb belongs. */
  get thumb(): number {
    return this.#playhead.goal === undefined
      ? (this.#playhead.queued ?? this.destination)
      : this.step;
  }

  get speed(): number {
    return this.slice.speed;
  }

  get isBehind(): boolean {
    return this.seek !== undefined && this.current !== undefined;
  }

  get canReachLast(): boolean {
    return Number.isFinite(this.last) || this.timeline?.canCountFromEnd === true;
  }

  get busy(): Busy | undefined {
    const { status, ...words } = this.seek?.waiting ?? {};
    if (!status?.progress || !('title' in words)) return undefined;
    return { ...words, progress: status.progress, cancel: this.#stay };
  }

  /** Whether the step exists, as far as is known, and is within the range. */
  has(step: number): boolean {
    return !this.isEmpty && this.#exists(step) && this.#nearest(step) === this.#fromStart(step);
  }

  canStep(by: number): boolean {
    const { heading } = this;
    if (this.isEmpty) return false;
    if (heading < 0) return by < 0 || heading < -1;
    return by > 0 ? heading < this.last : heading > this.first;
  }

  move(by: number): Action {
    if (!this.canStep(by)) return doNothing;
    const { heading, seek } = this;
    const step =
      heading < 0 ? Math.min(heading + by, -1) : clamp(heading + by, this.first, this.last);
    // Starting afresh would throw away the search so far.
    const queues = seek && !seek.passing && this.#playhead.goal === undefined;
    return queues ? this.#change({ queued: step }) : this.goTo(step);
  }

  goTo(step: number): Action {
    return this.isEmpty ? doNothing : this.#restart({ step });
  }

  /** Goes as far toward a goal as the range allows. */
  goToGoal(goal: Goal): Action {
    return this.#restart({ step: this.step, goal });
  }

  get toFirst(): Action {
    return this.goTo(this.first);
  }

  get toLast(): Action {
    return this.canReachLast ? this.goTo(Number.isFinite(this.last) ? this.last : -1) : doNothing;
  }

  setSpeed(speed: number): Action {
    return this.edit({ speed });
  }

  get start(): Action {
    return inTurn(set({ playback: 'playing' }), this.canStep(1) ? this.advance(1) : this.toFirst);
  }

  /** While a seek is under way, the steps are skipped and not queued. */
  advance(steps: number): Action {
    if (this.seek) return doNothing;
    return this.canStep(1) ? this.move(steps) : this.toFirst;
  }

  /** Gives up the seek, and stays on what is shown. */
  get #stay(): Action {
    const { current, first } = this;
    return this.#restart(current ? { step: current.step } : { step: first, isStopped: true });
  }

  #nextUpdate(): Action | undefined {
    const { step, goal, queued, isNamed } = this.#playhead;
    const { timeline, destination, seek } = this;
    const loops = this.playback === 'autoplay' || this.slice.range !== undefined;
    if (this.playback === 'playing' && !loops && !this.canStep(1))
      return set({ playback: 'paused' });
    if (!timeline) return undefined;

    if (destination !== step) {
      const named = Math.max(step, this.slice.range?.[0] ?? step);
      const isMissed = isNamed && !this.isEmpty && !this.#exists(named);
      return this.#change({ step: destination, ...(isMissed && { missed: named }) });
    }
    if (seek?.arrival) {
      const { stop = this.#found.stop, last = this.#found.last } = seek.arrival;
      const found = { key: timeline.key, stop, last };
      if (!seek.arrival.stop) return this.#change({ found });
      const next = goal === undefined ? (queued ?? step) : seek.arrival.stop.step;
      return this.#change({ found, step: next, goal: undefined, queued: undefined });
    }
    if (seek?.waiting?.status.isIdle) return this.#stay;
    if (goal !== undefined && (seek?.passing?.step ?? 0) > this.last) return this.toLast;
    if (!seek && isNamed) return this.#change({ isNamed: false });
    return undefined;
  }

  #change(change: Partial<Playhead<Frame, Goal>>): Action {
    return this.edit(({ playhead }) => ({ playhead: { ...playhead, ...change } }));
  }

  /** Drops any seek, and keeps what it has found. */
  #restart(playhead: Playhead<Frame, Goal>): Action {
    const found = { key: this.timeline?.key ?? '', stop: this.current, last: this.#found.last };
    return this.edit({ playhead: { ...playhead, found } });
  }

  #exists(step: number): boolean {
    return Math.abs(step) <= (this.end ?? this.timeline?.limit ?? Infinity);
  }

  #fromStart(step: number): number {
    return step < 0 && this.end !== undefined ? this.end + 1 + step : step;
  }

  #nearest(step: number): number {
    if (this.isEmpty) return this.timeline?.first ?? step;
    if (!this.#exists(step))
      return step < 0 ? this.first : Number.isFinite(this.last) ? this.last : -1;
    const counted = this.#fromStart(step);
    return counted < 0 ? counted : clamp(counted, this.first, this.last);
  }
}
