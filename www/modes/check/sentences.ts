import { columnsOf } from '../../engine/board.js';
import { describeError } from '../../engine/descriptions.js';
import { describeFault, describeRuling, isCorrect, isUndecided } from '../../engine/ruling.js';
import type { ReadError } from '../../engine/wasm.js';
import { type Message, message } from '../../locales/words.js';
import type { Judged } from './judging.js';
import type { CheckModel } from './model.js';

export interface Headline {
  words: Message;
  /** Undefined if it is no verdict. */
  isGood?: boolean;
  /** What the headline leaves unsaid. */
  reason?: Message[];
}

export const asSentence = (refusal: Message): Message => message('refusal-sentence', { refusal });

export const refusal = (error: ReadError): Message => asSentence(describeError(error));

const numbered = ({ index, judged }: CheckModel) =>
  index === undefined ? undefined : { number: index + 1, total: judged?.facts.total ?? 0 };

/** About the board on show. */
export function boardSentences(model: CheckModel): Message[] {
  const { answer, fault, group, names, queens, transport, sizes, slice } = model;
  if (!answer) return [message(slice.files ? 'check-choose-file' : 'check-invitation')];
  if (fault) return describeFault(fault, names, 1).slice(0, 2);
  if (sizes[group] === 0)
    return [message('check-no-boards', { count: answer.summary.blocked.length })];
  if (!transport.current) return [];
  const place = numbered(model);
  const solution = place ? message('check-solution-as', place) : message('check-solution');
  if (group === 'repeated' && answer.puzzle)
    return [message('check-repeated', { solution, line: answer.lineOf(columnsOf(queens)) ?? 0 })];
  return [message(group === 'missing' ? 'check-missing' : 'check-right', { solution })];
}

/** Whether the text is one board, which lacks only some queens. */
export const isPartial = ({ answer, fault }: CheckModel): boolean =>
  answer?.summary.boards === 1 && fault?.attackCount === 0 && fault.emptyRowCount > 0;

export function headline(model: CheckModel, judged: Judged): Headline {
  const { answer, ruling, facts } = judged;
  const { n, boards } = answer.summary;
  const { want } = model.slice.task;
  const reason = describeRuling(answer, ruling, facts);
  if (ruling === 'unexplained') return { words: message('check-unsure'), reason };
  if (!want && ruling !== 'otherSize') return headlineWithoutTask(model, judged);
  if (isUndecided(ruling)) return { words: message('check-undecided', { n }) };
  const isGood = isCorrect(ruling);
  const task = { want: want ?? (boards === 1 ? 'one' : 'all'), n: answer.task.n ?? n };
  return { words: message(isGood ? 'check-done' : 'check-not-done', task), isGood, reason };
}

/** One board is taken as an attempt at a solution, and any other number as one at all of them. */
function headlineWithoutTask(model: CheckModel, { answer, ruling, facts }: Judged): Headline {
  const { boards, right, n, blocked, description } = answer.summary;
  const isShown = answer === model.answer;
  if (answer.isPuzzle) return { words: message('check-puzzle', { count: blocked.length }) };
  if (isShown && isPartial(model)) return { words: message('check-partial') };
  if (boards === 1 && right.length === 0) return { words: message('check-invalid'), isGood: false };
  if (boards === 1 && n > 1) {
    const place = isShown && model.group === 'right' ? numbered(model) : undefined;
    return {
      words: place ? message('check-valid-as', place) : message('check-valid'),
      isGood: true,
    };
  }
  if (right.length === boards && facts.total === undefined && ruling !== 'wronglyNone')
    return { words: message('check-uncounted', { count: boards }) };
  const isGood = isCorrect(ruling);
  if (isGood && description.hasCharacterLists) return { words: message('check-character-lists') };
  return { words: message(isGood ? 'check-correct' : 'check-incorrect', { n }), isGood };
}
