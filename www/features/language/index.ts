import type { FeatureCode } from '../../ui/view.js';
import { languageDialog } from './dialog.js';
import styles from './language.css';

export default { styles: [styles], dialog: languageDialog } satisfies FeatureCode;
