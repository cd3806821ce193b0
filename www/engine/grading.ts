// One verdict and one reason for each of many files. The page and the command both use it.

import { type Message, message, type Words } from '../locales/words.js';
import { type Answer, free, readInSlices } from './answer.js';
import { count, MAX_COUNTED_UNASKED } from './counting.js';
import { describeError, describeSizes } from './descriptions.js';
import { nextTurn } from './host.js';
import { MAX_TOTALLED } from './listing.js';
import { complete } from './playing.js';
import { describeRuling, isCorrect, isUndecided, NO_FACTS, openRows } from './ruling.js';
import type { Job } from './types.js';
import { type Facts, type Task, wasm } from './wasm.js';

export const MARKS = ['correct', 'incorrect', 'unjudged'] as const;

export interface Submission {
  name: string;
  /** Its text, or why it has none. */
  read(): Promise<string | Message>;
}

export interface Grade {
  name: string;
  /** `unjudged` is for a person to look at. */
  mark: (typeof MARKS)[number];
  /** The size of its boards. */
  n?: number;
  reason: Message[];
}

/** Works out facts, once for each puzzle. */
class FactFinder {
  readonly #known = new Map<string, Facts>();

  constructor(private readonly job: Job) {}

  async about(answer: Answer): Promise<Facts> {
    const { puzzle, task } = answer;
    const needed = answer.ruling(NO_FACTS);
    if (!puzzle || needed === 'otherSize') return NO_FACTS;
    const maxRows = needed === 'needsTotal' ? MAX_TOTALLED : MAX_COUNTED_UNASKED;
    const key = JSON.stringify([puzzle, maxRows, needed === 'needsSolvability']);
    if (!this.#known.has(key)) {
      const isQuick =
        openRows(puzzle) <= maxRows ||
        (needed === 'needsTotal' && wasm().countPlan(wasm().openSquares(puzzle)).isBrief);
      const total = isQuick && task.want !== 'one' ? await count(puzzle, this.job) : undefined;
      const solves = total === undefined && needed === 'needsSolvability';
      const isSolvable = solves ? (await complete(puzzle, this.job)) !== undefined : undefined;
      this.#known.set(key, { total, isSolvable });
    }
    return this.#known.get(key) as Facts;
  }
}

export async function gradeAll(files: Submission[], task: Task, job: Job): Promise<Grade[]> {
  const quiet = { signal: job.signal };
  const finder = new FactFinder(quiet);
  const grades: Grade[] = [];
  for (const { name, read } of files) {
    const text = await read();
    const grade = typeof text === 'string' ? await gradeText(text, task, finder, quiet) : text;
    grades.push({ name, ...('mark' in grade ? grade : unjudged(grade)) });
    job.onProgress?.(grades.length / files.length);
    await nextTurn();
    job.signal?.throwIfAborted();
  }
  return grades;
}

const unjudged = (refusal: Message): Omit<Grade, 'name'> => ({
  mark: 'unjudged',
  reason: [message('refusal-sentence', { refusal })],
});

async function gradeText(text: string, task: Task, finder: FactFinder, job: Job) {
  if (!/\S/.test(text)) return message('refusal-emptyFile');
  const result = await readInSlices(text, { task }, job);
  if (result.error) return describeError(result.error);
  try {
    const [answer, other] = result.answers;
    if (other) return describeSizes(result.answers);
    const facts = await finder.about(answer);
    const ruling = answer.ruling(facts);
    const reason = describeRuling(answer, ruling, facts);
    if (isUndecided(ruling)) return reason[0] as Message;
    const bug = answer.bug(facts.total);
    const grade: Omit<Grade, 'name'> = {
      mark: ruling === 'unexplained' ? 'unjudged' : isCorrect(ruling) ? 'correct' : 'incorrect',
      n: answer.summary.n,
      reason: bug ? [...reason, message(`bug-${bug}`)] : reason,
    };
    return grade;
  } finally {
    free(result);
  }
}

/**
 * A spreadsheet would take these for a formula, a number, a date or a truth value. The escapes
 * are the full-width = + - and @.
 */
const NOT_TEXT = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r]|^[\d\s.,:/%eE+-]+$|^(true|false)$/i;

export function toCsv(grades: Grade[], words: Words): string {
  const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
  const rows = grades.map(({ name, mark, n, reason }) =>
    [
      quoted(NOT_TEXT.test(name) ? `'${name}` : name),
      mark,
      n,
      quoted(words.sentences(reason)),
    ].join(),
  );
  return ['file,verdict,n,reason', ...rows, ''].join('\r\n');
}

/** As a file manager sorts, with 9 before 10. */
export const byName = (one: { name: string }, other: { name: string }): number =>
  one.name.localeCompare(other.name, undefined, { numeric: true });
