import type { Message } from '../../locales/words.js';
import { message } from '../../locales/words.js';
import { sliceField, stateField } from '../../store/fields.js';
import type { Model, Scope } from '../../store/mode.js';
import type { Slice, State } from '../../store/state.js';
import type { Feature } from '../../ui/view.js';

export type SnippetKind = 'link' | 'picture' | 'script' | 'iframe' | 'step' | 'prose';

interface ShareState {
  kind: SnippetKind;
  /** A challenge is shared with the user's queens and unlocked, rather than on its own. */
  includesWork?: boolean;
  /** Whoever opens a shared challenge may ask for hints. */
  allowsHints?: boolean;
}

export const shareField = stateField<ShareState>('share', { kind: 'link' });

/** The panels to offer to others. Undefined until they differ from the current ones. */
export const sharedPanelsField = sliceField<{ panels?: string[] }>('sharedPanels', {});

/** What a mode can tell the Share dialog. */
export interface ShareSupport<M extends Model> {
  /** The mode shows cards whatever `panels` says, so its embed needs to be wide. */
  hasFixedCards?: boolean;
  /** Returns the slice as a challenge for somebody else, if it is one. */
  asChallenge?(model: M, allowsHints: boolean): Slice | undefined;
  /** Returns a warning to show before this board is shared. It may request background tasks. */
  warning?(model: M, state: State, scope: Scope): Message | undefined;
}

declare module '../../ui/view.js' {
  interface ModeView<M extends Model = Model> {
    sharing?: ShareSupport<M>;
  }
}

export const shareSpec: Omit<Feature, 'code'> = {
  title: message('dialog-share'),
  icon: 'share',
  prominence: 'if-wide',
  isOffered: ({ site }) => site !== undefined,
  save: (state) => ({ kind: shareField.get(state).kind }),
  restore: shareField.edit,
};
