// Explains why an answer is correct or not, using the text's own row and column numbering.

import { type Message, message } from '../../locales/words.js';
import { clash, Names } from '../names.js';
import type { Comparison, Facts, Fault, Labels, Summary, VerdictReason } from '../wasm/types.js';
import type { Answer } from './answer.js';

/** The most attacking pairs that a reason lists. */
const MAX_NAMED_PAIRS = 3;

/** Whether it would take too long to reach a verdict. */
export const isOutOfReach = (ruling: VerdictReason): ruling is 'needsTotal' | 'needsSolvability' =>
  ruling === 'needsTotal' || ruling === 'needsSolvability';

/** How the text itself names its rows and columns. */
export function labelsOf({ description: { form, base } }: Summary): Labels {
  if (form === 'chessSquares' || form === 'fen') return 'chess';
  return base === 1 ? 'one' : 'index';
}

/** Describes each of a board's faults. The last listed attack also says how many more there are. */
export function describeFault(fault: Fault, names: Names, maxPairs: number): Message[] {
  const { attackCount, emptyRows, emptyRowCount, onBlocked, missedPin } = fault;
  const named = fault.attacks.slice(0, maxPairs);
  const pairs = named.flatMap((first, at) =>
    clash({ first, count: at === named.length - 1 ? attackCount - at : 1 }, names),
  );
  const rows = { and: emptyRows.map((row) => names.rowLabel(row)) };
  const { labels } = names;
  const others = [
    emptyRowCount > 0 &&
      (emptyRowCount > 32
        ? message('fault-many-empty-rows', { count: emptyRowCount })
        : message('fault-empty-rows', { labels, count: emptyRowCount, rows })),
    onBlocked && message('fault-on-blocked', { square: names.square(onBlocked) }),
    missedPin && message('fault-missed-pin', { square: names.square(missedPin) }),
  ];
  return [...pairs, ...others.filter((other) => other !== false && other !== undefined)];
}

/** Describes the first line of an output that differs from the expected output. */
export function describeDifference({ difference }: Comparison): Message[] {
  if (!difference) return [];
  const { line, expected, actual } = difference;
  const kind = expected && actual ? 'different' : expected ? 'missing' : 'extra';
  return [message('ruling-line', { kind, line, expected, actual })];
}

export function describeReason(answer: Answer, ruling: VerdictReason, { total }: Facts): Message[] {
  const { summary } = answer;
  const { n, boards, right, wrong, repeated, description, comparison } = summary;
  if (ruling === 'wrongBoards') {
    const fault = answer.fault(wrong[0] as number, MAX_NAMED_PAIRS);
    const names = new Names(n, labelsOf(summary));
    const count = message('ruling-wrongBoards', { boards, count: wrong.length, line: fault.line });
    const faults = describeFault(fault, names, boards === 1 ? MAX_NAMED_PAIRS : 1);
    return boards === 1 ? faults : [count, ...faults];
  }
  const reason = message(`ruling-${ruling}`, {
    n,
    wanted: summary.task.n ?? n,
    total: total ?? 'unknown',
    right: right.length,
    repeated: repeated.length,
    count: description.count ?? summary.statedTotal ?? 0,
    line: lineOf(answer, ruling) ?? 0,
  });
  const isListed = ruling === 'allSolutions' && description.hasCharacterLists;
  return [
    isOutOfReach(ruling) ? message('refusal-sentence', { refusal: reason }) : reason,
    ...(isListed ? [message('reading-character-lists')] : []),
    ...(comparison && ruling !== 'program' ? describeDifference(comparison) : []),
  ];
}

/** Returns the line of the text that a verdict's reason refers to. */
export function lineOf(answer: Answer, ruling: VerdictReason): number | undefined {
  const { unexplainedLine, crashLine, wrong, repeated } = answer.summary;
  if (ruling === 'unexplained') return unexplainedLine;
  if (ruling === 'crashed' || ruling === 'rightButCrashed') return crashLine;
  const other = ruling === 'otherBoards' ? (wrong[0] ?? repeated[0]) : undefined;
  return other === undefined ? undefined : answer.passage(other).line;
}
