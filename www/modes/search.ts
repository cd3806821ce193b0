import {
  type Goal,
  type Place,
  reasonsAt,
  snapshotAt,
  solutionSteps,
  surveyBriefly,
  surveyOn,
  travelBriefly,
  travelOn,
} from '../engine/lesson.js';
import type { Algorithm, Snapshot, Square } from '../engine/types.js';
import type { Leg, Reasons } from '../engine/wasm.js';
import type { Board, Mode } from './mode.js';
import { clamp } from './numbers.js';
import { Work } from './work.js';

export type Range = [first: number, last: number];

/** Watching a search of one board size. One cursor, `place`, decides all that is shown. */
export class SearchMode implements Mode {
  place: Place;
  /** The step on show. During a long move it follows the search. */
  number = 0;
  /** Undefined until the survey is over, and on a board that is too large for one. */
  length?: number;
  solutionSteps?: Uint32Array;
  range?: Range;
  seeking?: { work: Work; goal: Goal };
  missed?: number;
  #isOpen = false;
  #surveying?: Work;
  #described?: { place: Place; snapshot: Snapshot; reasons: Reasons };

  constructor(
    readonly board: Board,
    private readonly onChange: () => void,
  ) {
    this.place = { n: board.n, algorithm: 'flags', cursor: [] };
  }

  get snapshot(): Snapshot {
    return this.#describe().snapshot;
  }

  get reasons(): Reasons {
    return this.#describe().reasons;
  }

  get queens(): Square[] {
    return structuredClone(this.snapshot.queens);
  }

  get state(): [Algorithm, number] {
    return [this.place.algorithm, this.number];
  }

  get settledNumber(): number | undefined {
    return this.seeking ? undefined : this.number;
  }

  get isBusy(): boolean {
    return this.seeking !== undefined;
  }

  get isEndless(): boolean {
    return this.length === undefined && !this.#surveying;
  }

  get first(): number {
    return Math.min(this.range?.[0] ?? 0, this.last);
  }

  /** Infinite while no end is known. */
  get last(): number {
    return Math.min(this.range?.[1] ?? Infinity, this.length ?? Infinity);
  }

  get hasSolutionAhead(): boolean {
    if (!this.solutionSteps) return this.canStep(1);
    return (this.solutionSteps[this.snapshot.solutions] ?? Infinity) <= this.last;
  }

  /** Shows the nearest step, if there is no such one. */
  open(algorithm: Algorithm, range: Range | undefined, step: number): void {
    this.range = range;
    if (!this.#isOpen || algorithm !== this.place.algorithm) {
      this.#isOpen = true;
      this.place = { n: this.board.n, algorithm, cursor: [] };
      this.number = 0;
      this.#survey();
    }
    this.#go(this.#bounded(step), true);
    const asked = Math.max(step, range?.[0] ?? 0);
    if (asked > (this.length ?? Infinity)) this.missed = asked;
  }

  canStep(by: number): boolean {
    return by > 0 ? this.number < this.last : this.number > this.first;
  }

  step(by: number): void {
    this.#go(this.#bounded(this.number + by));
  }

  goTo(step: number): void {
    if (step === this.#bounded(step)) this.#go(step, true);
    else this.missed = step;
    this.onChange();
  }

  goToFirst(): void {
    this.#go(this.first);
  }

  goToLast(): void {
    if (Number.isFinite(this.last)) this.#go(this.last);
  }

  /** Goes as far toward a goal as the range allows. */
  jump(goal: Goal): void {
    this.#go(goal);
  }

  cancelSeek(): void {
    this.#dropSeek();
    this.onChange();
  }

  suspend(): void {
    this.#surveying?.cancel();
    this.seeking?.work.cancel();
  }

  resume(): void {
    if (this.#surveying?.signal.aborted) this.#survey();
    if (this.seeking?.work.signal.aborted) this.#go(this.seeking.goal);
  }

  #describe(): { snapshot: Snapshot; reasons: Reasons } {
    const { place } = this;
    if (this.#described?.place !== place)
      this.#described = { place, snapshot: snapshotAt(place), reasons: reasonsAt(place) };
    return this.#described;
  }

  #bounded(step: number): number {
    return clamp(step, this.first, this.last);
  }

  #survey(): void {
    const learn = (length: number | undefined) => {
      this.#surveying = undefined;
      this.length = length;
      this.solutionSteps = length ? solutionSteps(this.place) : undefined;
      this.onChange();
    };
    this.#surveying?.cancel();
    const length = surveyBriefly(this.place);
    learn(length || undefined);
    if (length !== 0) return;
    const work = new Work(this.onChange);
    this.#surveying = work;
    work.finish(surveyOn(this.place, work.signal), learn, () => learn(undefined));
  }

  #dropSeek(): void {
    this.seeking?.work.cancel();
    this.seeking = undefined;
  }

  #show({ cursor, step }: Leg): void {
    this.place = { ...this.place, cursor };
    this.number = step;
  }

  /** @param isAsked whether the user named the step, and should hear if there is no such one */
  #go(goal: Goal, isAsked = false): void {
    this.#dropSeek();
    this.missed = undefined;
    const arrive = (leg: Leg) => {
      this.#dropSeek();
      this.#show(leg);
      if (leg.arrival === 'end') this.length = leg.step;
      if (leg.step !== this.#bounded(leg.step)) this.#go(this.#bounded(leg.step));
      else if (isAsked && leg.arrival === 'end') this.missed = goal as number;
      this.onChange();
    };
    const start = travelBriefly(this.place, goal);
    if (start.arrival !== 'outOfTime') {
      arrive(start);
      return;
    }

    const work = new Work(this.onChange);
    this.seeking = { work, goal };
    this.#show(start);
    const onLeg = (leg: Leg) => {
      if (typeof goal !== 'number' && leg.step > this.last) return arrive(leg);
      this.#show(leg);
      work.report(
        typeof goal === 'number' ? (leg.step - start.step) / (goal - start.step) : undefined,
      );
    };
    work.finish(travelOn(this.place, goal, { signal: work.signal }, onLeg), arrive, () =>
      this.cancelSeek(),
    );
    this.onChange();
  }
}
