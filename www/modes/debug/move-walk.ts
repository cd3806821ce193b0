// Goes from one move of a queen to the next, past the lines between them.

import { doNothing, inTurn, set } from '../../core/actions.js';
import type { Action, Extent, Navigation, Player } from '../../core/mode.js';
import type { Transport } from '../../core/transport.js';

export class MoveWalk implements Navigation, Player {
  readonly isBehind = false;
  readonly skipsSteps = true;

  /** @param moves the steps on which the board changes, in order */
  constructor(
    private readonly transport: Transport<undefined, never>,
    private readonly moves: number[],
  ) {}

  canStep(by: number): boolean {
    return this.transport.canStep(by);
  }

  /** Before the first move is the start, and after the last the end. */
  move(by: number): Action {
    const { transport, moves, step } = this;
    if (!this.canStep(by)) return doNothing;
    const ahead = moves.findIndex((each) => (by > 0 ? each > step : each >= step));
    const index = (ahead < 0 ? moves.length : ahead) + (by > 0 ? by - 1 : by);
    return transport.goTo(moves[index] ?? (by > 0 ? transport.last : transport.first));
  }

  get toFirst(): Action {
    return this.transport.toFirst;
  }

  get toLast(): Action {
    return this.transport.toLast;
  }

  get speed(): number {
    return this.transport.speed;
  }

  get step(): number {
    return this.transport.step;
  }

  get extent(): Extent | undefined {
    return this.transport.extent;
  }

  get start(): Action {
    return inTurn(set({ playback: 'playing' }), this.advance(1));
  }

  advance(moves: number): Action {
    return this.canStep(1) ? this.move(moves) : this.toFirst;
  }
}
