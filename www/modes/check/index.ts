import { defineMode } from '../../ui/view.js';
import { derive } from './model.js';
import { rules } from './state.js';
import { narrate, view } from './view.js';

export const check = defineMode({ ...rules, derive, narrate }, view);
