import { clash, type Names } from '../../core/naming.js';
import type { Answer } from '../../engine/answer.js';
import { columnsOf } from '../../engine/board.js';
import { describeError } from '../../engine/descriptions.js';
import type { Fault } from '../../engine/types.js';
import type { ReadError } from '../../engine/wasm.js';
import { type Message, message } from '../../locales/words.js';
import type { CheckModel } from './model.js';

/** The last line that is listed counts the remaining pairs. */
const MAX_LISTED_PAIRS = 6;

export const refusal = (error: ReadError): Message =>
  message('refusal-sentence', { refusal: describeError(error) });

function emptyRows({ emptyRows }: Fault, names: Names): Message[] {
  const rows = { and: emptyRows.map((row) => names.rowLabel(row)) };
  const count = emptyRows.length;
  return count > 0 ? [message('check-empty-rows', { labels: names.labels, count, rows })] : [];
}

/** A board's faults, one by one. */
export function faultList(fault: Fault, names: Names): Message[] {
  const { attacks } = fault;
  const pairs = attacks
    .slice(0, MAX_LISTED_PAIRS)
    .flatMap((pair, at) =>
      clash({ first: pair, count: at === MAX_LISTED_PAIRS - 1 ? attacks.length - at : 1 }, names),
    );
  return [...pairs, ...emptyRows(fault, names)];
}

const numbered = ({ index, counting }: CheckModel) =>
  index === undefined ? undefined : { number: index + 1, total: counting?.value ?? 0 };

/** About the board on show. */
export function boardSentences(model: CheckModel): Message[] {
  const { answer, fault, group, names, queens, transport, sizes } = model;
  if (!answer) return [message('check-invitation')];
  if (fault) {
    const faults = [
      ...clash({ first: fault.attacks[0], count: fault.attacks.length }, names),
      ...emptyRows(fault, names),
    ];
    return faults.length > 0 ? faults : [message('check-on-blocked')];
  }
  if (sizes[group] === 0)
    return [message('check-no-boards', { count: answer.puzzle.blocked.length })];
  if (!transport.current) return [];
  const place = numbered(model);
  const solution = place ? message('check-solution-as', place) : message('check-solution');
  if (group === 'repeated')
    return [message('check-repeated', { solution, line: answer.lineOf(columnsOf(queens)) ?? 0 })];
  return [message(group === 'missing' ? 'check-missing' : 'check-right', { solution })];
}

/** Whether the text is one board, which lacks only some queens. */
export const isPartial = ({ answer, fault }: CheckModel): boolean =>
  answer?.summary.boards === 1 && fault?.attacks.length === 0 && fault.emptyRows.length > 0;

export function headline(model: CheckModel, answer: Answer): { words: Message; isGood?: boolean } {
  const { boards, right, n, blocked } = answer.summary;
  const { sizes } = model;
  if (answer.isPuzzle) return { words: message('check-puzzle', { count: blocked.length }) };
  if (isPartial(model)) return { words: message('check-partial') };
  if (boards === 1 && right.length === 0) return { words: message('check-invalid'), isGood: false };
  if (boards === 1 && n > 1) {
    const place = model.group === 'right' ? numbered(model) : undefined;
    return {
      words: place ? message('check-valid-as', place) : message('check-valid'),
      isGood: true,
    };
  }
  const isAllRight = right.length === boards;
  if (isAllRight && sizes.missing === undefined)
    return { words: message('check-uncounted', { count: boards }) };
  const isGood = isAllRight && sizes.missing === 0;
  return { words: message(isGood ? 'check-correct' : 'check-incorrect', { n }), isGood };
}
