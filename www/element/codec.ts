import { Codec } from '../attributes/codec.js';
import { FEATURES } from '../features/index.js';
import { MODES } from '../modes/index.js';

export const codec = new Codec(MODES, FEATURES);
