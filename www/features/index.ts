// The feature registry. The store and the shell know the features only through it.

import { lazy } from '../engine/lazy.js';
import { keyHelpDialog } from '../ui/shell/key-help.js';
import type { Feature } from '../ui/view.js';
import { exportSpec } from './export/spec.js';
import { languageSpec } from './language/spec.js';
import { lessonsSpec } from './lessons/spec.js';
import { shareSpec } from './share/spec.js';

/** @internal Keyed by dialog name, in the order of the header's buttons. */
export const FEATURES: Record<string, Feature> = {
  lessons: { ...lessonsSpec, code: lazy(() => import('./lessons/index.js')) },
  keys: keyHelpDialog,
  export: { ...exportSpec, code: lazy(() => import('./export/index.js')) },
  share: { ...shareSpec, code: lazy(() => import('./share/index.js')) },
  language: { ...languageSpec, code: lazy(() => import('./language/index.js')) },
};
