// In milliseconds.
const TO_LOOK = 700;
const PER_LETTER = 40;
const LONGEST = 7000;
const BEFORE_LOOPING = 2500;

/** A Chinese character says about as much as so many letters. */
const LETTERS_PER_HAN = 3;

/** How long a frame stays: long enough to read its sentence. */
export function delayOf(sentence = '', isLast = false): number {
  const letters = sentence.replace(/\p{sc=Han}/gu, ' '.repeat(LETTERS_PER_HAN)).length;
  return Math.min(TO_LOOK + PER_LETTER * letters, LONGEST) + (isLast ? BEFORE_LOOPING : 0);
}
