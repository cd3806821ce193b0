import { Codec } from '../core/codec.js';
import { LESSONS } from '../lessons/index.js';
import { MODES } from '../modes/index.js';

export const codec = new Codec(MODES, LESSONS);
