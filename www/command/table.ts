import type { Grade } from '../engine/reader/grading.js';
import type { Words } from '../locales/words.js';

/**
 * Escapes control characters, so that a file name or a quoted line cannot send commands to the
 * terminal or fake another row.
 */
const printable = (name: string): string =>
  name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (c) => `\\u{${c.charCodeAt(0).toString(16)}}`);

export function table(grades: Grade[], words: Words): string {
  const rows = grades.map(({ name, outcome, reason }) => ({
    name: printable(name),
    verdict: words.say('grade-mark', { mark: outcome }),
    reason: printable(words.sentences(reason)),
  }));
  const widthOf = (column: 'name' | 'verdict') =>
    rows.reduce((width, row) => Math.max(width, row[column].length), 0);
  const [names, verdicts] = [widthOf('name'), widthOf('verdict')];
  const lines = rows.map(
    ({ name, verdict, reason }) => `${name.padEnd(names)}  ${verdict.padEnd(verdicts)}  ${reason}`,
  );
  const correct = grades.filter(({ outcome }) => outcome === 'correct').length;
  const summary = words.say('grade-summary', { correct, count: grades.length });
  return [...lines, ...(grades.length > 1 ? ['', summary] : []), ''].join('\n');
}
