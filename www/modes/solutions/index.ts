import solutions from '../../locales/en/solutions.ftl';
import { english } from '../../locales/index.js';
import { modeCode } from '../../ui/view.js';
import { derive } from './model.js';
import { view } from './view.js';

english.add(solutions);

export default modeCode(derive, view);
