// Steps from one queen move to the next, skipping the lines between them.

import { doNothing } from '../../store/actions.js';
import type { Action, Navigation } from '../../store/mode.js';
import type { Transport } from '../../timeline/transport.js';

export class MoveWalk implements Navigation {
  /** @param moves the steps on which the board changes, in order */
  constructor(
    private readonly transport: Transport<undefined, never>,
    private readonly moves: number[],
  ) {}

  canStep(by: number): boolean {
    return this.transport.canStep(by);
  }

  /** Moving back from the first move goes to the start, and forward from the last to the end. */
  move(by: number): Action {
    const { transport, moves } = this;
    const { step } = transport;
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
}
