// Shows a run of the learner's program on the board, one change at a time.

import { sequence } from '../../../store/actions.js';
import { startCommand } from '../../../store/commands.js';
import { stateField } from '../../../store/fields.js';
import type { Action, Model } from '../../../store/mode.js';
import type { State } from '../../../store/state.js';
import type { Run } from './program.js';

const FRAME_MS = 280;
const MAX_RUN_MS = 5000;

const playback = stateField<{ run?: Run; frame: number }>('lessonRun', { frame: 0 });

/** A run that is not playing shows its last frame. */
function frameOf(state: State, run: Run): number {
  const playing = playback.get(state);
  return playing.run === run ? playing.frame : run.frames.length - 1;
}

export const hasEnded = (state: State, run: Run): boolean =>
  frameOf(state, run) === run.frames.length - 1;

export const play =
  (run: Run, frame = 0): Action =>
  (state, modes) => {
    if (frame === run.frames.length) return state;
    const delay = Math.min(FRAME_MS, MAX_RUN_MS / run.frames.length);
    const wait = startCommand({
      name: 'lessonRun',
      run: () => new Promise((resolve) => setTimeout(resolve, delay)),
      onDone: () => play(run, frame + 1),
    });
    return sequence(playback.edit({ run, frame }), wait)(state, modes);
  };

/** Replaces the queens of the step's board with those of the run. Without a run, it is empty. */
export function withRun(model: Model, state: State, run: Run | undefined): Model {
  const { queens = [], rejected = [] } = run?.frames[frameOf(state, run)] ?? {};
  const picture = { board: model.picture.board, position: { placed: queens, crosses: rejected } };
  return { ...model, queens, picture };
}
