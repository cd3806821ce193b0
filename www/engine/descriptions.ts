// The messages for how a text was read, or why it was not. The functions say them in English.

import { type Message, message } from '../locales/words.js';
import {
  MAX_SIZE,
  MAX_TEXT_BOARDS,
  MAX_TEXT_BYTES,
  MAX_TEXT_NESTING,
  MAX_TEXT_ROWS,
} from './generated/constants.js';
import type { ReadError, Summary } from './wasm.js';

export const MAX_TEXT_MEGABYTES = MAX_TEXT_BYTES / 2 ** 20;

const LIMITS = {
  megabytes: MAX_TEXT_MEGABYTES,
  nesting: MAX_TEXT_NESTING,
  boards: MAX_TEXT_BOARDS,
  rows: MAX_TEXT_ROWS,
  size: MAX_SIZE,
};

export function describeError(error: ReadError): Message {
  if (error.kind !== 'line') return message(`refusal-${error.kind}`, LIMITS);
  const { line, cause } = error;
  if (cause.kind === 'ragged') return message('refusal-ragged', { line, ...cause });
  if (cause.kind === 'offBoard') return message('refusal-offBoard', { line, ...cause });
  return message(`refusal-${cause.kind}`, { line, ...LIMITS });
}

/** One message for each sentence. */
export function describeReading({ n, boards, description, leftOut }: Summary): Message[] {
  const { form, marks, base, isNumbered, slotZero, isSizeGuessed, isUnclosed } = description;
  const [line] = leftOut;
  const sentences = [
    message('reading', {
      n,
      boards,
      form,
      marks: marks?.kind ?? 'usual',
      mark: marks && 'mark' in marks ? marks.mark : '',
      base: base ?? 'none',
      lists: isNumbered ? 'numbered' : 'plain',
      slotZero: slotZero ?? 'none',
    }),
    slotZero === 'kept' && message('reading-slot-zero'),
    isSizeGuessed && message('reading-size-guessed'),
    isUnclosed && message('reading-unclosed'),
    line !== undefined && message('reading-left-out', { line, more: leftOut.length - 1 }),
  ];
  return sentences.filter((sentence) => sentence !== false);
}
