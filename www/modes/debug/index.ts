import algorithms from '../../locales/en/algorithms.ftl';
import debug from '../../locales/en/debug.ftl';
import diagnoses from '../../locales/en/diagnoses.ftl';
import reading from '../../locales/en/reading.ftl';
import steps from '../../locales/en/steps.ftl';
import tree from '../../locales/en/tree.ftl';
import verdicts from '../../locales/en/verdicts.ftl';
import { english } from '../../locales/index.js';
import { modeCode } from '../../ui/view.js';
import { derive } from './model.js';
import { view } from './view.js';

english.add(tree, steps, algorithms, reading, verdicts, debug, diagnoses);

export default modeCode(derive, view);
