// The registry. Nothing outside a mode's folder knows it by any other means.

import type { Mode } from '../ui/view.js';
import { check } from './check/index.js';
import { debug } from './debug/index.js';
import { local } from './local/index.js';
import { play } from './play/index.js';
import { search } from './search/index.js';
import { solutions } from './solutions/index.js';

/** Spelled out, so that the package's types need none of the modes' own. */
export type ModeName = 'solutions' | 'search' | 'play' | 'check' | 'debug' | 'local';

/** @internal In the order of the tabs. The first is the default. */
export const MODES: Record<ModeName, Mode> = { solutions, search, local, debug, check, play };
