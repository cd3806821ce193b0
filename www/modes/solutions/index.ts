import { defineMode } from '../../ui/view.js';
import { narrate } from './caption.js';
import { derive } from './model.js';
import { rules } from './state.js';
import { view } from './view.js';

export const solutions = defineMode({ ...rules, derive, narrate }, view);
