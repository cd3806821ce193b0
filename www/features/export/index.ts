import words from '../../locales/en/export.ftl';
import tree from '../../locales/en/tree.ftl';
import { english } from '../../locales/index.js';
import type { FeatureCode } from '../../ui/view.js';
import { exportDialog } from './dialog.js';
import styles from './export.css';
import { derive } from './model.js';

english.add(tree, words);

export default { styles: [styles], dialog: exportDialog, derive } satisfies FeatureCode;
