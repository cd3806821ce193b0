// The mode registry. Nothing outside a mode's folder imports the mode in any other way.

import { lazy } from '../engine/lazy.js';
import type { Mode } from '../ui/view.js';
import { defineMode } from '../ui/view.js';
import { checkSpec } from './check/spec.js';
import { debugSpec } from './debug/spec.js';
import { localSpec } from './local/spec.js';
import { playSpec } from './play/spec.js';
import { searchSpec } from './search/spec.js';
import solutionsCode from './solutions/index.js';
import { solutionsSpec } from './solutions/spec.js';

/** The names are spelled out, so that the package's types do not include the modes' own. */
export type ModeName = 'solutions' | 'search' | 'play' | 'check' | 'debug' | 'local';

/** @internal In the order of the tabs. The first is the default, and so it is always loaded. */
export const MODES: Record<string, Mode> = {
  solutions: defineMode(solutionsSpec, lazy.loaded(solutionsCode)),
  search: defineMode(
    searchSpec,
    lazy(() => import('./search/index.js')),
  ),
  local: defineMode(
    localSpec,
    lazy(() => import('./local/index.js')),
  ),
  debug: defineMode(
    debugSpec,
    lazy(() => import('./debug/index.js')),
  ),
  check: defineMode(
    checkSpec,
    lazy(() => import('./check/index.js')),
  ),
  play: defineMode(
    playSpec,
    lazy(() => import('./play/index.js')),
  ),
};
