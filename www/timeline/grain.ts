// Steps through a timeline in units that are finer or coarser than its steps.

import { doNothing, sequence, set } from '../store/actions.js';
import type { Action, Navigation, Player } from '../store/mode.js';
import type { Transport } from './transport.js';

/**
 * Returns a player that moves by `navigation`, such as by lines of code or by moves of a queen.
 * The step, the speed and the extent are still those of the transport.
 */
export function playerAtGrain(
  transport: Omit<Transport, 'goToGoal'>,
  navigation: Navigation,
  grain: 'finer' | 'coarser',
): Player {
  const { speed, step, isBehind, extent } = transport;
  const advance = (units: number): Action => {
    if (transport.seek) return doNothing;
    return navigation.canStep(1) ? navigation.move(units) : navigation.toFirst;
  };
  const start = sequence(set({ playback: 'playing' }), advance(1));
  return { speed, step, isBehind, extent, skipsSteps: grain === 'coarser', start, advance };
}
