// One verdict and one reason for each of many files. The page and the command both use it.

import { type Message, message, type Words } from '../../locales/words.js';
import { yieldToEventLoop } from '../host.js';
import type { Job, Outcome } from '../types.js';
import type { Facts, Task } from '../wasm/types.js';
import { type Answer, free, readInSlices } from './answer.js';
import { describeError, describeSizes } from './descriptions.js';
import { findFacts } from './facts.js';
import { describeReason } from './reasons.js';
import { suggestedProblem } from './source.js';

export interface Submission {
  name: string;
  /** Resolves with the file's text, or with the reason why it cannot be read. */
  read(): Promise<string | Message>;
}

export interface Grade {
  name: string;
  /** `unjudged` means that a person should review the file. */
  outcome: Outcome;
  /** The size of its boards. */
  n?: number;
  reason: Message[];
  /** Defined for a program that was run. `cause` is the kind of its fault. */
  run?: { cause?: string; line?: number };
  /** For a program that was not run: the megabytes that the user must agree to download. */
  download?: number;
}

export type FileResult = Omit<Grade, 'name'>;

/** Resolves with undefined for a file that is not a program. */
export type ProgramGrader = (file: Submission, text: string) => Promise<FileResult | undefined>;

export async function gradeAll(
  files: Submission[],
  task: Task,
  job: Job,
  gradeProgram?: ProgramGrader,
): Promise<Grade[]> {
  const quiet = { signal: job.signal };
  const known = new Map<string, Facts>();
  /** Computes the facts only once for each puzzle. */
  const factsFor = async (answer: Answer) => {
    const key = JSON.stringify([answer.puzzle, answer.summary.plan]);
    if (!known.has(key)) known.set(key, await findFacts(answer, quiet));
    return known.get(key) as Facts;
  };

  async function gradeText(text: string): Promise<FileResult> {
    if (!/\S/.test(text)) return unjudged(message('refusal-emptyFile'));
    const result = await readInSlices(text, { task }, quiet);
    if (result.error) return unjudged(describeError(result.error, task));
    try {
      const [answer, other] = result.answers;
      if (other) return unjudged(describeSizes(result.answers));
      const facts = await factsFor(answer);
      const { outcome, ruling } = answer.decide(facts);
      const reason = describeReason(answer, ruling, facts);
      const bug = outcome === 'incorrect' && answer.bug(facts.total);
      const n = ruling === 'needsInput' || ruling === 'program' ? undefined : answer.summary.n;
      return { outcome, n, reason: bug ? [...reason, message(`bug-${bug}`)] : reason };
    } finally {
      free(result);
    }
  }

  async function gradeOutput(text: string): Promise<FileResult> {
    const grade = await gradeText(text);
    const suggested = grade.outcome === 'unjudged' && !task.problem && suggestedProblem(text);
    if (suggested) grade.reason.push(message('problem-suggested', { title: suggested.title }));
    return grade;
  }

  const grades: Grade[] = [];
  for (const file of files) {
    const text = await file.read();
    const grade =
      typeof text === 'string'
        ? ((await gradeProgram?.(file, text)) ?? (await gradeOutput(text)))
        : unjudged(text);
    grades.push({ name: file.name, ...grade });
    job.onProgress?.(grades.length / files.length);
    await yieldToEventLoop();
    job.signal?.throwIfAborted();
  }
  return grades;
}

const unjudged = (refusal: Message): FileResult => ({
  outcome: 'unjudged',
  reason: [message('refusal-sentence', { refusal })],
});

/**
 * Matches text that a spreadsheet would interpret as a formula, a number, a date or a boolean. The
 * escapes are the full-width = + - and @.
 */
const NOT_TEXT = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r]|^[\d\s.,:/%eE+-]+$|^(true|false)$/i;

export function toCsv(
  grades: Grade[],
  words: Words,
  describe = (reason: Message[]): string => words.sentences(reason),
): string {
  const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
  const hasRuns = grades.some(({ run }) => run);
  const rows = grades.map(({ name, outcome, n, reason, run }) =>
    [
      quoted(NOT_TEXT.test(name) ? `'${name}` : name),
      outcome,
      n,
      quoted(describe(reason)),
      ...(hasRuns ? [run?.cause, run?.line] : []),
    ].join(),
  );
  // Without the byte order mark, Excel garbles names that are not ASCII.
  return [`\ufefffile,verdict,n,reason${hasRuns ? ',cause,line' : ''}`, ...rows, ''].join('\r\n');
}

let collator: Intl.Collator | undefined;

/** Compares names in natural order, as a file manager does, with 9 before 10. */
export function byName(one: { name: string }, other: { name: string }): number {
  collator ??= new Intl.Collator(undefined, { numeric: true });
  return collator.compare(one.name, other.name);
}
