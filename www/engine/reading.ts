import { plainEnglish } from '../locales/plain.js';
import { type Answer, readAtOnce } from './answer.js';
import { mustBe } from './arguments.js';
import { MAX_COUNTED_UNASKED } from './counting.js';
import { describeError, describeReading } from './descriptions.js';
import { solutions } from './listing.js';
import type { Parsed, Solution, Verdict } from './types.js';
import { wasm } from './wasm.js';

const MAX_EXAMPLES = 100;
/** More than the 496 pairs among 32 queens, so only a board with too many queens has more. */
const MAX_ATTACKS = 500;

function withAnswer<T>(text: string, use: (answer: Answer, reading: string) => T): T {
  if (typeof text !== 'string') throw new TypeError(mustBe('text', 'a string', text));
  const { answer, error } = readAtOnce(text, []);
  if (error) throw new RangeError(plainEnglish.say(...describeError(error)));
  try {
    return use(answer, plainEnglish.sentences(describeReading(answer.summary)));
  } finally {
    answer.free();
  }
}

/**
 * The boards in a text, right or wrong, in any of the usual notations.
 * @param text up to 32 MB
 */
export function parse(text: string): Parsed {
  return withAnswer(text, (answer, reading) => {
    const { n, boards: length, blocked } = answer.summary;
    const boards = Array.from({ length }, (_, index) => answer.queens(index));
    return { n, boards, blocked, reading };
  });
}

/**
 * Judges the boards in a text as an answer to LeetCode 51, in any order.
 * @param text up to 32 MB
 */
export function check(text: string): Verdict {
  return withAnswer(text, (answer, reading) => {
    const { n, boards, right, wrong, repeated } = answer.summary;
    const total =
      n <= MAX_COUNTED_UNASKED ? wasm().total(wasm().openSquares(answer.puzzle)) : undefined;
    const missing = total === undefined ? null : total - right.length;
    const firstMissing: Solution[] = [];
    for (const solution of missing ? solutions(answer.puzzle) : []) {
      if (!answer.lineOf(solution)) firstMissing.push(solution);
      if (firstMissing.length === Math.min(missing ?? 0, MAX_EXAMPLES)) break;
    }
    return {
      n,
      reading,
      correct: missing === 0 && right.length === boards,
      right: right.length,
      wrong: wrong.length,
      repeated: repeated.length,
      missing,
      bug: answer.bug(total) ?? null,
      firstWrong: Array.from(wrong.subarray(0, MAX_EXAMPLES), (index) =>
        answer.fault(index, MAX_ATTACKS),
      ),
      firstMissing,
    };
  });
}
