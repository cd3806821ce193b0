import type { Notation } from '../../engine/types.js';
import type { Message } from '../../locales/words.js';
import { message } from '../../locales/words.js';
import { stateField } from '../../store/fields.js';
import { hasPanel } from '../../store/state.js';
import type { Feature } from '../../ui/view.js';

export type Subject = 'board' | 'animation' | 'filmstrip' | 'tree';
export type ExportFormat = 'png' | 'svg' | 'latex' | Notation;

export interface ExportState {
  subject: Subject;
  /** The format of a single board. */
  format: ExportFormat;
  hasSentences: boolean;
  /** Whether a tree marks the search's progress. By default it does once the search has started. */
  marksStep?: boolean;
  /** The index of the frame in the animation's preview. */
  previewed?: number;
  /** Why the latest export failed. */
  failure?: Message;
}

export const exportField = stateField<ExportState>('export', {
  subject: 'board',
  format: 'png',
  hasSentences: true,
});

export const exportSpec: Omit<Feature, 'code'> = {
  title: message('dialog-export'),
  icon: 'export',
  isOffered: ({ state, site, guide }) => hasPanel(state, 'export') || !!(site && guide),
  onOpen: exportField.edit({ subject: 'board', failure: undefined }),
  save: (state) => ({ format: exportField.get(state).format }),
  restore: exportField.edit,
};
