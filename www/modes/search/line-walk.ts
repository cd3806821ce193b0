// Moves through the lines of code within each step. The transport tracks the step itself.

import type { Statement, TracePoint } from '../../engine/wasm/types.js';
import { doNothing, sequence, set } from '../../store/actions.js';
import type { Action, Navigation } from '../../store/mode.js';
import type { State } from '../../store/state.js';
import type { Transport } from '../../timeline/transport.js';
import { edit, type Goal, type SearchSlice } from './spec.js';

const LAST = -1;

export class LineWalk implements Navigation {
  /** The current line's index within the step. Line 0 is the one that the step is named after. */
  readonly index: number;
  /** The indices of the step's statements that have a line in the listing. */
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

  /** Returns the state update that is needed next, if any. */
  update(playback: State['playback']): Action | undefined {
    if (this.transport.seek) return undefined;
    if (this.slice.line && !this.#isLineCurrent) return edit({ line: undefined });
    const isOver = playback === 'playing' && !this.slice.range && !this.canStep(1);
    return isOver ? set({ playback: 'paused' }) : undefined;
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
    // Fast playback skips whole steps, assuming that they have as many lines as this one.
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

  get #isLineCurrent(): boolean {
    return this.slice.line?.at === this.#nameOf(this.transport.step);
  }

  #nameOf(step: number): string {
    return `${this.timelineKey} ${step}`;
  }

  #goTo(step: number, index: number): Action {
    return sequence(this.transport.goTo(step), edit({ line: { index, at: this.#nameOf(step) } }));
  }
}
