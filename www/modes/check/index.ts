import check from '../../locales/en/check.ftl';
import reading from '../../locales/en/reading.ftl';
import verdicts from '../../locales/en/verdicts.ftl';
import { english } from '../../locales/index.js';
import { modeCode } from '../../ui/view.js';
import { derive } from './model.js';
import { view } from './view.js';

english.add(reading, verdicts, check);

export default modeCode(derive, view);
