// The exercise in which a student says what the search does next.

import { judge, nextMove, snapshotAt, trySeekSync } from '../../engine/tracing.js';
import type { Square } from '../../engine/types.js';
import type { Mistake, Snapshot, TracePoint, TraceSeek } from '../../engine/wasm/types.js';
import { doNothing, sequence } from '../../store/actions.js';
import type { Action, Navigation } from '../../store/mode.js';
import { has } from '../../store/squares.js';
import type { Transport } from '../../timeline/transport.js';
import { exerciseOf, setExercise } from './actions.js';
import type { Exercise, Goal, SearchSlice } from './spec.js';

export class Prediction implements Navigation {
  readonly exercise: Exercise;
  /** True at a solution, or at the end of the search or of its range. */
  readonly isOver: boolean;
  readonly #next: TraceSeek;

  constructor(
    private readonly transport: Transport<TracePoint, Goal>,
    private readonly point: TracePoint,
    private readonly snapshot: Snapshot,
    slice: SearchSlice,
    private readonly isLocked: boolean,
  ) {
    this.exercise = exerciseOf(slice);
    this.#next = nextMove(point);
    this.isOver = (snapshot.event === 'solution' && this.moves > 0) || !this.#hasMove(point);
  }

  /** The number of moves made so far. */
  get moves(): number {
    return this.exercise.steps.length - 1;
  }

  /** The number of moves that were predicted correctly on the first try. */
  get score(): number {
    const { steps, missed } = this.exercise;
    return steps.slice(0, -1).filter((step) => !missed.includes(step)).length;
  }

  get mistake(): Mistake | undefined {
    const { latest } = this.exercise;
    return latest?.outcome === 'wrong' ? judge(this.point, latest.guess) : undefined;
  }

  /** The square of the latest wrong guess, which is crossed out on the board. */
  get wrongSquare(): Square | undefined {
    const { guess } = this.exercise.latest ?? {};
    return guess && !has(this.snapshot.queens, guess) ? guess : undefined;
  }

  get canAnswer(): boolean {
    return !this.isOver && !this.transport.seek;
  }

  /** Without a square, the guess is to backtrack. */
  isRight(guess?: Square): boolean {
    return !judge(this.point, guess);
  }

  guess(guess?: Square): Action {
    if (!this.canAnswer) return doNothing;
    if (this.isRight(guess)) return this.#makeMove('right', this.exercise.missed);
    // A tap on a queen is a double tap or an attempt to remove it, so it does not count as a miss.
    const missed =
      guess && has(this.snapshot.queens, guess) ? this.exercise.missed : this.#withMiss;
    return setExercise({ ...this.exercise, missed, latest: { outcome: 'wrong', guess } });
  }

  /** Returns the exercise's starting point, and the point after each of its first `most` moves. */
  outline(most: number): { start: TracePoint; moves: TracePoint[] } {
    const step = this.exercise.steps[0] as number;
    let [start, arrival] = [this.point, 'outOfTime'];
    while (arrival === 'outOfTime') {
      const reached = trySeekSync(start, { step });
      [start, arrival] = [{ ...start, cursor: reached.cursor }, reached.arrival];
    }
    const moves: TracePoint[] = [];
    for (let point = start; moves.length < most && this.#hasMove(point); ) {
      point = { ...point, cursor: nextMove(point).cursor };
      moves.push(point);
      if (snapshotAt(point).event === 'solution') break;
    }
    return { start, moves };
  }

  canStep(by: number): boolean {
    return by > 0 ? this.canAnswer && !this.isLocked : this.moves > 0;
  }

  /** Reveals the next move, or undoes the latest one. A recorded miss is kept. */
  move(by: number): Action {
    if (!this.canStep(by)) return doNothing;
    if (by > 0) return this.#makeMove('shown', this.#withMiss);
    return this.#goTo({
      ...this.exercise,
      steps: this.exercise.steps.slice(0, -1),
      latest: undefined,
    });
  }

  get toFirst(): Action {
    const { steps } = this.exercise;
    return this.#goTo({ steps: steps.slice(0, 1), missed: [] });
  }

  readonly toLast = doNothing;

  get #withMiss(): number[] {
    return [...new Set([...this.exercise.missed, this.transport.step])];
  }

  #hasMove(from: TracePoint): boolean {
    const { arrival, step } = nextMove(from);
    return arrival === 'target' && step <= this.transport.last;
  }

  #makeMove(outcome: 'right' | 'shown', missed: number[]): Action {
    const { steps } = this.exercise;
    return this.#goTo({ steps: [...steps, this.#next.step], missed, latest: { outcome } });
  }

  #goTo(exercise: Exercise): Action {
    return sequence(this.transport.goTo(exercise.steps.at(-1) ?? 0), setExercise(exercise));
  }
}
