// Whether an answer does its task, and why, in the text's own numbering.

import { type Message, message } from '../locales/words.js';
import type { Answer } from './answer.js';
import { clash, Names } from './names.js';
import type { Board, Facts, Fault, Labels, Ruling, Summary } from './wasm.js';

export const NO_FACTS: Facts = { total: undefined, isSolvable: undefined };
/** A reason names no more attacking pairs. */
const MAX_NAMED_PAIRS = 3;

export const isCorrect = (ruling: Ruling): boolean =>
  ['allSolutions', 'oneSolution', 'rightCount', 'rightlyNone'].includes(ruling);

export const isUndecided = (ruling: Ruling): boolean =>
  ruling === 'needsTotal' || ruling === 'needsSolvability';

/** What the time for a count depends on. */
export const openRows = ({ n, pinned }: Board): number =>
  n - new Set(pinned.map(([row]) => row)).size;

/** How the text itself names its rows and columns. */
export function labelsOf({ description: { form, base } }: Summary): Labels {
  if (form === 'chessSquares' || form === 'fen') return 'chess';
  return base === 1 ? 'one' : 'index';
}

/** A board's faults, one by one. The last attack that is named counts the rest. */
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

export function describeRuling(answer: Answer, ruling: Ruling, { total }: Facts): Message[] {
  const { n, boards, right, wrong, repeated, description, unexplainedLine } = answer.summary;
  if (ruling === 'wrongBoards') {
    const fault = answer.fault(wrong[0] as number, MAX_NAMED_PAIRS);
    const names = new Names(n, labelsOf(answer.summary));
    const count = message('ruling-wrongBoards', { boards, count: wrong.length, line: fault.line });
    const faults = describeFault(fault, names, boards === 1 ? MAX_NAMED_PAIRS : 1);
    return boards === 1 ? faults : [count, ...faults];
  }
  const reason = message(`ruling-${ruling}`, {
    n,
    wanted: answer.task.n ?? n,
    total: total ?? 'unknown',
    right: right.length,
    repeated: repeated.length,
    count: description.count ?? 0,
    line: unexplainedLine ?? 0,
  });
  const isListed = ruling === 'allSolutions' && description.hasCharacterLists;
  return isListed ? [reason, message('reading-character-lists')] : [reason];
}
