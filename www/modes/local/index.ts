import local from '../../locales/en/local.ftl';
import steps from '../../locales/en/steps.ftl';
import { english } from '../../locales/index.js';
import { modeCode } from '../../ui/view.js';
import { derive } from './model.js';
import { view } from './view.js';

english.add(steps, local);

export default modeCode(derive, view);
