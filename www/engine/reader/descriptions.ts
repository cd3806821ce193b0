// Messages that say how a text was parsed, or why parsing failed. The package's functions format
// them in English.

import { type Message, message } from '../../locales/words.js';
import {
  MAX_LISTED_SIZE,
  MAX_SIZE,
  MAX_TEXT_BOARDS,
  MAX_TEXT_BYTES,
  MAX_TEXT_NESTING,
} from '../generated/constants.js';
import { namedProblem, type Problem } from '../problems.js';
import type { ReadError, Summary, Task } from '../wasm/types.js';

const MAX_NAMED_SIZES = 6;

const LIMITS = {
  megabytes: MAX_TEXT_BYTES / 2 ** 20,
  nesting: MAX_TEXT_NESTING,
  boards: MAX_TEXT_BOARDS,
  size: MAX_SIZE,
  listed: MAX_LISTED_SIZE,
};

export function describeBadInput({ title, sample }: Problem): Message {
  return message('refusal-badInput', { title, sample: sample.replace(/\n+/g, ' ⏎ ') });
}

export function describeError(error: ReadError, task?: Task): Message {
  if (error.kind === 'badInput') return describeBadInput(namedProblem(task?.problem) as Problem);
  if (error.kind !== 'line') return message(`refusal-${error.kind}`, LIMITS);
  const { line, cause } = error;
  if (cause.kind === 'ragged') return message('refusal-ragged', { line, ...cause });
  if (cause.kind === 'offBoard') return message('refusal-offBoard', { line, ...cause });
  return message(`refusal-${cause.kind}`, { line, ...LIMITS });
}

export function describeSizes(answers: { summary: Summary }[]): Message {
  const sizes = answers.map(({ summary }) => summary.n).sort((one, other) => one - other);
  const named = sizes.slice(0, MAX_NAMED_SIZES).map((n) => message('board-size', { n }));
  const more = sizes.length - named.length;
  const all = more > 0 ? [...named, message('more-sizes', { more })] : named;
  return message('refusal-severalSizes', { sizes: { and: all } });
}

/** Describes how a text was parsed, with one message for each sentence. */
export function describeReading(summary: Summary): Message[] {
  const { n, boards, description, leftOut, leftOutCount } = summary;
  const { form, marks, base, isNumbered, slotZero, steps, count } = description;
  if (form === 'nothing') return [];
  if (count !== undefined) return [message('reading-count', { count, n })];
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
    steps !== undefined && message('reading-steps', { steps, boards }),
    description.hasExpected && message('reading-expected'),
    description.hasDebugOutput && message('reading-debug-output'),
    description.isFlat && message('reading-flat'),
    description.hasCharacterLists && message('reading-character-lists'),
    slotZero === 'kept' && message('reading-slot-zero'),
    description.isSizeGuessed && message('reading-size-guessed'),
    description.isUnclosed && message('reading-unclosed'),
    leftOut[0] !== undefined &&
      message('reading-left-out', { line: leftOut[0].line, more: leftOutCount - 1 }),
  ];
  return sentences.filter((sentence) => sentence !== false);
}
