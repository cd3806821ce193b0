export const TAG = 'n-queens';

/** Also the keys of a link, in the order in which a link gives them. */
export const ATTRIBUTES = [
  'n',
  'mode',
  'solution',
  'fundamental',
  'algorithm',
  'step',
  'range',
  'code',
  'pinned',
  'blocked',
  'placed',
  'labels',
  'theme',
  'panels',
  'autoplay',
] as const;

export type AttributeName = (typeof ATTRIBUTES)[number];
