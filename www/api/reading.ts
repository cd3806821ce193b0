import { type Answer, free, readSync } from '../engine/reader/answer.js';
import { describeError, describeReading, describeSizes } from '../engine/reader/descriptions.js';
import { findFactsSync } from '../engine/reader/facts.js';
import { describeReason, isOutOfReach } from '../engine/reader/reasons.js';
import type { Parsed, Solution, Task, Verdict } from '../engine/types.js';
import type { Task as FullTask } from '../engine/wasm/types.js';
import { plainEnglish } from '../locales/plain.js';
import { type Message, message } from '../locales/words.js';
import { checkTask, mustBe } from './arguments.js';
import { solutions } from './listing.js';

const MAX_EXAMPLES = 100;
/** More than the 496 pairs among 32 queens, so a board of up to 32 rows rarely exceeds it. */
const MAX_ATTACKS = 500;

const refusal = (message: Message) => new RangeError(plainEnglish.say(...message));

function withAnswer<T>(text: string, task: FullTask | undefined, use: (answer: Answer) => T): T {
  if (typeof text !== 'string') throw new TypeError(mustBe('text', 'a string', text));
  const result = readSync(text, { task });
  if (result.error) throw refusal(describeError(result.error, task));
  try {
    if (result.answers.length > 1) throw refusal(describeSizes(result.answers));
    return use(result.answers[0]);
  } finally {
    free(result);
  }
}

const readingOf = ({ summary }: Answer): string => plainEnglish.sentences(describeReading(summary));

/**
 * Parses the boards in a text, whether or not they are solutions, in any of the usual notations.
 * @param text up to 32 MB
 */
export function parse(text: string): Parsed {
  return withAnswer(text, undefined, (answer) => {
    const { n, boards: length, blocked } = answer.summary;
    const boards = Array.from({ length }, (_, index) => answer.queens(index));
    return { n, boards, blocked, reading: readingOf(answer) };
  });
}

/**
 * Checks a text as the answer to a task. The default task is LeetCode 51, at the size of the text's
 * boards.
 * @param text up to 32 MB
 */
export function check(text: string, task?: Task): Verdict {
  return withAnswer(text, task === undefined ? undefined : checkTask(task), (answer) => {
    const { n, right, wrong, repeated } = answer.summary;
    const facts = findFactsSync(answer);
    const { outcome, ruling } = answer.decide(facts);
    const reason = describeReason(answer, ruling, facts);
    if (task && isOutOfReach(ruling)) throw refusal(message(`ruling-${ruling}`, { n }));
    const missing = answer.missingCount(facts.total) ?? null;
    return {
      n,
      reading: readingOf(answer),
      outcome,
      correct: outcome === 'correct',
      ...((task || outcome === 'unjudged') && { reason: plainEnglish.sentences(reason) }),
      right: right.length,
      wrong: wrong.length,
      repeated: repeated.length,
      missing,
      bug: answer.bug(facts.total) ?? null,
      firstWrong: Array.from(wrong.subarray(0, MAX_EXAMPLES), (index) => {
        const { line, attacks, emptyRows } = answer.fault(index, MAX_ATTACKS);
        return { line, attacks, emptyRows };
      }),
      firstMissing: firstMissing(answer, Math.min(missing ?? 0, MAX_EXAMPLES)),
    };
  });
}

function firstMissing(answer: Answer, count: number): Solution[] {
  const found: Solution[] = [];
  for (const solution of count && answer.puzzle ? solutions(answer.puzzle) : []) {
    if (!answer.lineOf(solution)) found.push(solution);
    if (found.length === count) break;
  }
  return found;
}
