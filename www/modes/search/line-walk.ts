// Moves through the lines of each step. The step itself is the transport's.

import { doNothing, inTurn, set } from '../../core/actions.js';
import type { Action, Extent, Navigation, Player, Scope } from '../../core/mode.js';
import type { State } from '../../core/state.js';
import type { Transport } from '../../core/transport.js';
import type { Statement, TracePoint } from '../../engine/wasm.js';
import { edit, type Goal, type SearchSlice } from './state.js';

const LAST = -1;

export class LineWalk implements Navigation, Player {
  /** Of the line on show, among the step's. The first is the one that the step is named after. */
  readonly index: number;
  /** The step's moments that the listing has a line for. */
  readonly #moments: number[];

  constructor(
    private readonly transport: Transport<TracePoint, Goal>,
    private readonly timelineKey: string,
    statements: Statement[],
    listing: ListingLine[],
    private readonly slice: SearchSlice,
  ) {
    const listed = new Set(listing.flatMap((line) => line.statements ?? []));
    this.#moments = statements.flatMap((statement, at) => (listed.has(statement) ? at : []));
    const index = this.#isLineCurrent ? (slice.line?.index ?? 0) : 0;
    this.index = index === LAST ? this.count - 1 : Math.min(index, this.count - 1);
  }

  get count(): number {
    return this.#moments.length;
  }

  get moment(): number | undefined {
    return this.#moments[this.index];
  }

  /** Takes into the state what follows from the place. */
  settle(playback: State['playback'], scope: Scope): void {
    if (this.transport.seek) return;
    if (this.slice.line && !this.#isLineCurrent) scope.update(edit({ line: undefined }));
    if (playback === 'playing' && !this.slice.range && !this.canStep(1))
      scope.update(set({ playback: 'paused' }));
  }

  canStep(by: number): boolean {
    return this.transport.canStep(by) || (by > 0 ? this.index < this.count - 1 : this.index > 0);
  }

  move(by: number): Action {
    const { transport, count } = this;
    const index = this.index + by;
    if (transport.seek) return transport.move(Math.sign(by));
    if (index >= 0 && index < count) return this.#goTo(transport.step, index);
    if (!transport.canStep(by)) return this.#goTo(transport.step, by > 0 ? LAST : 0);
    // Fast play passes whole steps, and takes them to be as long as this one.
    return by > 0
      ? transport.move(Math.floor(index / count))
      : this.#goTo(transport.step - 1, LAST);
  }

  get toFirst(): Action {
    return this.#goTo(this.transport.first, 0);
  }

  get toLast(): Action {
    return this.transport.canReachLast ? this.#goTo(this.transport.last, LAST) : doNothing;
  }

  get speed(): number {
    return this.transport.speed;
  }

  get step(): number {
    return this.transport.step;
  }

  get isBehind(): boolean {
    return this.transport.isBehind;
  }

  get extent(): Extent | undefined {
    return this.transport.extent;
  }

  get start(): Action {
    return inTurn(set({ playback: 'playing' }), this.advance(1));
  }

  advance(lines: number): Action {
    if (this.transport.seek) return doNothing;
    return this.canStep(1) ? this.move(lines) : this.toFirst;
  }

  get #isLineCurrent(): boolean {
    return this.slice.line?.at === this.#nameOf(this.transport.step);
  }

  #nameOf(step: number): string {
    return `${this.timelineKey} ${step}`;
  }

  #goTo(step: number, index: number): Action {
    return inTurn(this.transport.goTo(step), edit({ line: { index, at: this.#nameOf(step) } }));
  }
}
