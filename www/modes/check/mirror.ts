// The layer behind the text area: line numbers, and highlights on text that was parsed as a board.

import { html, type TemplateResult } from 'lit';
import type { Answer } from '../../engine/reader/answer.js';
import type { Passage } from '../../engine/wasm/types.js';

/**
 * Above this many lines, only every tenth is numbered. Also the most boards that are highlighted.
 */
const MAX_DECORATED = 2000;

export interface Mark {
  start: number;
  end: number;
  kind: 'read' | 'wrong' | 'left-out';
}

const PAIRS = ['""', "''", '[]', '()', '{}', '“”'];

/** Extends a range to include the quotes and brackets around it. */
export function widened(text: string, { start, end }: Pick<Passage, 'start' | 'end'>) {
  let by = 0;
  while (by < 3 && PAIRS.includes(`${text[start - by - 1]}${text[end + by]}`)) by++;
  return { start: start - by, end: end + by };
}

/** Returns the highlights that overlap the text between `from` and `to`, in order. */
export function marksIn(text: string, answers: Answer[], from: number, to: number): Mark[] {
  const marks: Mark[] = [];
  for (const answer of answers) {
    const { boards, wrong } = answer.summary;
    const first = firstWhere(boards, (index) => answer.passage(index).end > from);
    for (let index = first; index < Math.min(boards, first + MAX_DECORATED); index++) {
      const passage = answer.passage(index);
      if (passage.start >= to) break;
      const isWrong =
        wrong[firstWhere(wrong.length, (at) => (wrong[at] as number) >= index)] === index;
      marks.push({ ...widened(text, passage), kind: isWrong ? 'wrong' : 'read' });
    }
  }
  for (const { start, end } of answers[0]?.summary.leftOut ?? [])
    marks.push({ start, end, kind: 'left-out' });
  return marks.sort((one, other) => one.start - other.start);
}

function firstWhere(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = holds(middle) ? [low, middle] : [middle + 1, high];
  }
  return low;
}

const lineCount = (text: string): number => {
  let count = 1;
  for (const _ of text.matchAll(/\r\n?|\n/g)) count++;
  return count;
};

/** The text from `from` to `to`, wrapped as the box wraps it. */
export function mirror(text: string, from: number, to: number, marks: Mark[]): TemplateResult {
  let line = lineCount(text.slice(0, from));
  const every = lineCount(text.slice(from, to)) > MAX_DECORATED ? 10 : 1;
  const number = () => html`<i data-line=${line}></i>`;
  const numbered = (start: number, end: number) => {
    const parts: (string | TemplateResult)[] = [];
    let pending = '';
    for (const [index, piece] of text
      .slice(start, end)
      .split(/\r\n?|\n/)
      .entries()) {
      if (index > 0) pending += '\n';
      if (index > 0 && ++line % every === 0) {
        parts.push(pending, number());
        pending = '';
      }
      pending += piece;
    }
    return [...parts, pending];
  };
  const parts: unknown[] = [number()];
  let at = from;
  for (const mark of marks) {
    // The ranges of boards that are printed side by side overlap.
    const [start, end] = [Math.max(mark.start, at), Math.min(mark.end, to)];
    if (start >= end) continue;
    parts.push(numbered(at, start), html`<mark class=${mark.kind}>${numbered(start, end)}</mark>`);
    at = end;
  }
  // The trailing space stops an empty last line from collapsing.
  return html`${parts}${numbered(at, to)}${' '}`;
}
