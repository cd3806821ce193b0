import type { CheckSlice } from './spec.js';

/** A browser takes seconds to lay out megabytes of text, so the box shows only an excerpt of more. */
export const MAX_EDITED = 60_000;
const EXCERPT_LENGTH = 4000;

/** Where the text in the box starts and ends. */
export const excerptOf = ({ text, excerptStart }: CheckSlice): [number, number] =>
  text.length > MAX_EDITED
    ? [excerptStart, Math.min(excerptStart + EXCERPT_LENGTH, text.length)]
    : [0, text.length];

/** With the line ends that a text box makes of any. */
export const normalised = (text: string): string => text.replace(/\r\n?/g, '\n');
