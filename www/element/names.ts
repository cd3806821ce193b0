export const TAG = 'n-queens';

/** Also the keys of a link, in the order in which a link gives them. */
export const ATTRIBUTES = [
  'n',
  'mode',
  'solution',
  'algorithm',
  'step',
  'range',
  'code',
  'pinned',
  'blocked',
  'labels',
  'theme',
  'panels',
  'autoplay',
] as const;

export type AttributeName = (typeof ATTRIBUTES)[number];
