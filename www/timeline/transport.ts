// Stepping, seeking, ranges and playing, written once for every timeline.

import { doNothing, type Editor, sequence, set } from '../store/actions.js';
import type { Action, Busy, Extent, Navigation, Player } from '../store/mode.js';
import { clamp } from '../store/numbers.js';
import type { Playhead, Position, SeekResult, TimelineSlice } from '../store/playhead.js';
import type { State } from '../store/state.js';
import type { Seek, Timeline } from './timeline.js';

/** A playhead on its timeline. The model must pass `update` on to the store. */
export class Transport<Frame = unknown, Goal = unknown> implements Navigation, Player {
  /** The timeline's last step, if that is known. */
  readonly end: number | undefined;
  /** `first` and `last` are limited to the range. `last` is infinite while no end is known. */
  readonly first: number;
  readonly last: number;
  /** The position that is displayed. */
  readonly current: Position<Frame> | undefined;
  /** The existing step that is nearest to the requested one. */
  readonly destination: number;
  readonly seek: Seek<Frame> | undefined;
  readonly #playhead: Playhead<Frame, Goal>;
  readonly #found: SeekResult<Frame>;

  /** @param timeline undefined while there is nothing to step through yet */
  constructor(
    private readonly timeline: Timeline<Frame, Goal> | undefined,
    private readonly slice: TimelineSlice<Frame, Goal>,
    private readonly playback: State['playback'],
    private readonly edit: Editor<TimelineSlice<Frame, Goal>>,
  ) {
    const { playhead, range } = slice;
    const { step, goal, isStopped, found } = playhead;
    this.#playhead = playhead;
    this.#found = found && found.key === timeline?.key ? found : {};
    this.end = timeline?.last ?? this.#found.last;
    this.last = Math.min(range?.[1] ?? Infinity, this.end ?? Infinity);
    this.first = Math.min(range?.[0] ?? timeline?.first ?? step, this.last);
    this.destination = this.#nearest(step);

    const { position } = this.#found;
    const from = position && { ...position, step: this.#fromStart(position.step) };
    const isThere = goal === undefined && from?.step === this.destination;
    if (!this.isEmpty && !isStopped && !isThere)
      this.seek = timeline?.seek({ step: this.destination, goal, from, last: this.end });
    this.current = this.seek?.interim ?? from;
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
  get pendingStep(): number {
    const { queued, goal, isStopped } = this.#playhead;
    if (isStopped) return this.first - 1;
    return (
      queued ?? this.seek?.interim?.step ?? (goal === undefined ? this.destination : this.step)
    );
  }

  /** The step at which to draw the slider's thumb. */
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
    const { pendingStep } = this;
    if (this.isEmpty) return false;
    if (pendingStep < 0) return by < 0 || pendingStep < -1;
    return by > 0 ? pendingStep < this.last : pendingStep > this.first;
  }

  move(by: number): Action {
    if (!this.canStep(by)) return doNothing;
    const { pendingStep, seek } = this;
    const step =
      pendingStep < 0
        ? Math.min(pendingStep + by, -1)
        : clamp(pendingStep + by, this.first, this.last);
    // Queue the step, because restarting the seek would discard its progress.
    const queues = seek && !seek.interim && this.#playhead.goal === undefined;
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
    return sequence(set({ playback: 'playing' }), this.canStep(1) ? this.advance(1) : this.toFirst);
  }

  /** Advances playback. While a seek is running, the steps are dropped instead of queued. */
  advance(steps: number): Action {
    if (this.seek) return doNothing;
    return this.canStep(1) ? this.move(steps) : this.toFirst;
  }

  /** Cancels the seek, and stays on the displayed step. */
  get #stay(): Action {
    const { current, first } = this;
    return this.#restart(current ? { step: current.step } : { step: first, isStopped: true });
  }

  /** The change that the state needs next, such as storing the result of a seek. */
  get update(): Action | undefined {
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
    if (seek?.result) {
      const { position = this.#found.position, last = this.#found.last } = seek.result;
      const found = { key: timeline.key, position, last };
      if (!seek.result.position) return this.#change({ found });
      const next = goal === undefined ? (queued ?? step) : seek.result.position.step;
      return this.#change({ found, step: next, goal: undefined, queued: undefined });
    }
    if (seek?.waiting?.status.isIdle) return this.#stay;
    if (goal !== undefined && (seek?.interim?.step ?? 0) > this.last) return this.toLast;
    if (!seek && isNamed) return this.#change({ isNamed: false });
    return undefined;
  }

  #change(change: Partial<Playhead<Frame, Goal>>): Action {
    return this.edit(({ playhead }) => ({ playhead: { ...playhead, ...change } }));
  }

  /** Replaces the playhead. This cancels any running seek, but keeps what it has found. */
  #restart(playhead: Playhead<Frame, Goal>): Action {
    const found = { key: this.timeline?.key ?? '', position: this.current, last: this.#found.last };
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
