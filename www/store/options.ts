// The choices of the attributes that are about presentation. The first of each is the default.

import type { LABELS } from '../engine/generated/constants.js';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const CODE_LANGUAGES = ['python', 'java', 'cpp', 'javascript', 'pseudocode'] as const;

export type Labels = (typeof LABELS)[number];
export type Theme = (typeof THEMES)[number];
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** The panels that every mode has. Each mode names its own cards. */
export const HEADER_PANELS = ['modes', 'size', 'export'] as const;

/** The panels that change the puzzle or lead to its answer, which `locked` takes away. */
export const LOCKED_PANELS = ['modes', 'size', 'challenge'];
