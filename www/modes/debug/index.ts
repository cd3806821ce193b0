import { defineMode } from '../../ui/view.js';
import { derive } from './model.js';
import { narrate } from './sentence.js';
import { rules } from './state.js';
import { view } from './view.js';

export const debug = defineMode({ ...rules, derive, narrate }, view);
