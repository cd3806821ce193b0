import { Codec } from '../core/codec.js';
import { MODES } from '../modes/index.js';

export const codec = new Codec(MODES);
