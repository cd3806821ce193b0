import algorithms from '../../locales/en/algorithms.ftl';
import lines from '../../locales/en/lines.ftl';
import predict from '../../locales/en/predict.ftl';
import result from '../../locales/en/result.ftl';
import search from '../../locales/en/search.ftl';
import steps from '../../locales/en/steps.ftl';
import tree from '../../locales/en/tree.ftl';
import { english } from '../../locales/index.js';
import { modeCode } from '../../ui/view.js';
import { derive } from './model.js';
import { view } from './view.js';

english.add(tree, steps, algorithms, search, lines, predict, result);

export default modeCode(derive, view);
