import play from '../../locales/en/play.ftl';
import { english } from '../../locales/index.js';
import { modeCode } from '../../ui/view.js';
import { derive } from './model.js';
import { view } from './view.js';

english.add(play);

export default modeCode(derive, view);
