import { sequence } from '../../store/actions.js';
import { cancelCommand } from '../../store/commands.js';
import type { Action } from '../../store/mode.js';
import { GIF_COMMAND } from './gif/command.js';
import type { ExportState } from './spec.js';
import { exportField } from './spec.js';

/** Changes what the dialog exports. That clears the latest error, and cancels a GIF under way. */
export const choose = (change: Partial<ExportState>): Action =>
  sequence(cancelCommand(GIF_COMMAND), exportField.edit({ failure: undefined, ...change }));
