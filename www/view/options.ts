export const LABELS = ['index', 'chess', 'none'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
export const PANELS = ['size', 'about', 'text', 'keys'] as const;

export type Labels = (typeof LABELS)[number];
export type Theme = (typeof THEMES)[number];
export type Panel = (typeof PANELS)[number];

/** How the board is presented, as opposed to what is on it. */
export interface Options {
  labels: Labels;
  theme: Theme;
  panels: Panel[];
}
