// In milliseconds.
const BASE_DELAY = 700;
const PER_LETTER = 40;
const MAX_DELAY = 7000;
const BEFORE_LOOPING = 2500;

/** A Chinese character takes about as long to read as this many letters. */
const LETTERS_PER_HAN = 3;

/** Returns how long to show a frame: long enough to read its sentence. */
export function delayOf(sentence = '', isLast = false): number {
  const letters = sentence.replace(/\p{sc=Han}/gu, ' '.repeat(LETTERS_PER_HAN)).length;
  return Math.min(BASE_DELAY + PER_LETTER * letters, MAX_DELAY) + (isLast ? BEFORE_LOOPING : 0);
}
