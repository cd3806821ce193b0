import { plainEnglish } from '../locales/plain.js';
import type { Message } from '../locales/words.js';
import { type Answer, free, readAtOnce } from './answer.js';
import { checkTask, mustBe } from './arguments.js';
import { MAX_COUNTED_UNASKED } from './counting.js';
import { describeError, describeReading, describeSizes } from './descriptions.js';
import { MAX_TOTALLED, solutions } from './listing.js';
import { describeRuling, isCorrect, isUndecided, NO_FACTS, openRows } from './ruling.js';
import type { Parsed, Solution, Task, Verdict } from './types.js';
import { type Facts, type Task as FullTask, wasm } from './wasm.js';

const MAX_EXAMPLES = 100;
/** More than the 496 pairs among 32 queens, so a board that can be drawn seldom has more. */
const MAX_ATTACKS = 500;
/** A call that cannot be cancelled looks no longer for a solution. */
const MAX_SOLVING_MS = 5000;

const refusal = (message: Message) => new RangeError(plainEnglish.say(...message));

function withAnswer<T>(text: string, task: FullTask | undefined, use: (answer: Answer) => T): T {
  if (typeof text !== 'string') throw new TypeError(mustBe('text', 'a string', text));
  const result = readAtOnce(text, { task });
  if (result.error) throw refusal(describeError(result.error));
  try {
    if (result.answers.length > 1) throw refusal(describeSizes(result.answers));
    return use(result.answers[0]);
  } finally {
    free(result);
  }
}

const readingOf = ({ summary }: Answer): string => plainEnglish.sentences(describeReading(summary));

/**
 * The boards in a text, right or wrong, in any of the usual notations.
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
 * Judges a text as the answer to a task. Without one, that is LeetCode 51 at the text's own size.
 * @param text up to 32 MB
 */
export function check(text: string, task?: Task): Verdict {
  return withAnswer(text, task === undefined ? undefined : checkTask(task), (answer) => {
    const { n, right, wrong, repeated } = answer.summary;
    const facts = factsFor(answer, task !== undefined);
    const ruling = answer.ruling(facts);
    const reason = describeRuling(answer, ruling, facts);
    if (task && isUndecided(ruling)) throw refusal(reason[0] as Message);
    const wantsAll = answer.task.want === 'all' && facts.total !== undefined;
    const missing = wantsAll ? (facts.total as number) - right.length : null;
    return {
      n,
      reading: readingOf(answer),
      // A puzzle without solutions lacks none of them.
      correct: isCorrect(ruling) || (!task && ruling === 'onlyPuzzle' && missing === 0),
      ...(task && { reason: plainEnglish.sentences(reason) }),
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

/** @param isThorough whether to take some seconds rather than leave the ruling open */
function factsFor(answer: Answer, isThorough: boolean): Facts {
  const { puzzle, task } = answer;
  if (!puzzle) return NO_FACTS;
  const open = wasm().openSquares(puzzle);
  const needed = isThorough ? answer.ruling(NO_FACTS) : undefined;
  const maxRows = needed === 'needsTotal' ? MAX_TOTALLED : MAX_COUNTED_UNASKED;
  const isQuick = openRows(puzzle) <= maxRows || (isThorough && wasm().countPlan(open).isBrief);
  if (isQuick && task.want !== 'one') return { ...NO_FACTS, total: wasm().total(open) };
  const advice = needed === 'needsSolvability' && wasm().advise(MAX_SOLVING_MS, open, []).advice;
  return advice ? { ...NO_FACTS, isSolvable: advice.kind !== 'hopeless' } : NO_FACTS;
}

function firstMissing(answer: Answer, count: number): Solution[] {
  const found: Solution[] = [];
  for (const solution of count && answer.puzzle ? solutions(answer.puzzle) : []) {
    if (!answer.lineOf(solution)) found.push(solution);
    if (found.length === count) break;
  }
  return found;
}
