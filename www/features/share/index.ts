import words from '../../locales/en/share.ftl';
import { english } from '../../locales/index.js';
import type { FeatureCode, ModeCode } from '../../ui/view.js';
import type { ShareModel } from './dialog.js';
import { shareDialog } from './dialog.js';
import styles from './share.css';

english.add(words);

export default {
  styles: [styles],
  dialog: shareDialog,
  derive: (mode, model, state, scope): ShareModel => ({
    warning: (mode as ModeCode).sharing?.warning?.(model, state, scope),
  }),
} satisfies FeatureCode;
