import type { CheckSlice } from './spec.js';

/** Browsers take seconds to lay out megabytes of text, so longer texts are shown as an excerpt. */
export const MAX_EDITED = 60_000;
const EXCERPT_LENGTH = 4000;

/** Returns the start and end offsets of the part of the text that the text area shows. */
export const excerptOf = ({ text, excerptStart }: CheckSlice): [number, number] =>
  text.length > MAX_EDITED
    ? [excerptStart, Math.min(excerptStart + EXCERPT_LENGTH, text.length)]
    : [0, text.length];

/** Converts line endings to `\n`, as a text area does. */
export const normalised = (text: string): string => text.replace(/\r\n?/g, '\n');
