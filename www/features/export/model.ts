import { message } from '../../locales/words.js';
import { set } from '../../store/actions.js';
import { commandBusy } from '../../store/commands.js';
import type { Derived, ModeLogic, Model, Scope } from '../../store/mode.js';
import type { State } from '../../store/state.js';
import type { Progress } from '../../store/work.js';
import type { ModeCode } from '../../ui/view.js';
import type { FrameExport } from './frames.js';
import { askFrames } from './frames.js';
import { GIF_COMMAND } from './gif/command.js';
import { LIST_COMMAND } from './list-file.js';

export interface ExportModel extends Derived {
  /** Defined while the dialog shows an animation or a filmstrip. */
  frameExport?: FrameExport;
  /** The progress of the file of all the solutions. */
  listProgress?: Progress;
}

export function derive(mode: ModeLogic, model: Model, state: State, scope: Scope): ExportModel {
  const frameExport = askFrames((mode as ModeCode).exporting?.narrate, model, state, scope);
  // The default range starts at the current step, so that step must not move.
  const mustPause = frameExport && state.playback !== 'paused';
  const encoding = commandBusy(scope, GIF_COMMAND, message('figure-encoding'));
  return {
    frameExport: frameExport && { ...frameExport, busy: frameExport.busy ?? encoding },
    listProgress: scope.command(LIST_COMMAND)?.progress,
    updates: [mustPause && set({ playback: 'paused' })],
  };
}
