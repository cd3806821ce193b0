import { columnsOf } from '../../engine/board.js';
import { namedProblem } from '../../engine/problems.js';
import { describeError } from '../../engine/reader/descriptions.js';
import { describeFault, describeReason, isOutOfReach } from '../../engine/reader/reasons.js';
import type { Outcome } from '../../engine/types.js';
import type { ReadError } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import { taskOf } from './actions.js';
import type { Judged } from './judging.js';
import type { CheckModel } from './model.js';
import type { CheckSlice } from './spec.js';

export interface Headline {
  words: Message;
  /** Undefined if the headline only describes the text, without judging it. */
  outcome?: Outcome;
  /** Details that the headline leaves out. */
  reason?: Message[];
}

export const asSentence = (refusal: Message): Message => message('refusal-sentence', { refusal });

export const refusal = (error: ReadError, slice: CheckSlice): Message =>
  asSentence(describeError(error, taskOf(slice)));

const numbered = ({ index, judged }: CheckModel) =>
  index === undefined ? undefined : { number: index + 1, total: judged?.facts.total ?? 0 };

/** Returns the sentences that describe the current board. */
export function boardSentences(model: CheckModel): Message[] {
  const { answer, fault, group, names, queens, transport, sizes, slice } = model;
  if (!answer) return [message(slice.files ? 'check-choose-file' : 'check-invitation')];
  if (answer.summary.description.form === 'nothing') return [];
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

/** Returns whether the text is a single board whose only fault is missing queens. */
export const isPartial = ({ answer, fault }: CheckModel): boolean =>
  answer?.summary.boards === 1 && fault?.attackCount === 0 && fault.emptyRowCount > 0;

export function headline(model: CheckModel, judged: Judged): Headline {
  const { answer, outcome, ruling, facts } = judged;
  const { n, task, want } = answer.summary;
  const problem = namedProblem(model.slice.task.problem);
  const reason = describeReason(answer, ruling, facts);
  const hasTask = problem || model.slice.task.want || ruling === 'otherSize';
  const description = hasTask ? undefined : describeWithoutTask(model, judged);
  if (description) return description;
  if (isOutOfReach(ruling)) return { words: message('check-undecided', { n }), outcome };
  if (outcome === 'unjudged') return { words: message('check-unsure'), outcome, reason };
  if (problem)
    return {
      words: message('check-judged-as', { outcome, title: problem.title }),
      outcome,
      reason,
    };
  const id = outcome === 'correct' ? 'check-done' : 'check-not-done';
  return { words: message(id, { want, n: task.n ?? n }), outcome, reason };
}

/** With no task, one board is treated as one solution, and any other number as the full list. */
function describeWithoutTask(model: CheckModel, judged: Judged): Headline | undefined {
  const { answer, outcome, ruling, facts } = judged;
  const { boards, n, blocked, description, want } = answer.summary;
  const isShown = answer === model.answer;
  if (answer.isPuzzle) return { words: message('check-puzzle', { count: blocked.length }) };
  if (isShown && isPartial(model)) return { words: message('check-partial') };
  if (
    facts.total === undefined &&
    (ruling === 'missing' || (ruling === 'needsTotal' && boards > 1))
  )
    return { words: message('check-uncounted', { count: boards }) };
  if (outcome === 'unjudged' || ruling === 'crashed') return undefined;
  if (want === 'one') {
    const place = isShown && model.group === 'right' ? numbered(model) : undefined;
    const valid = place ? message('check-valid-as', place) : message('check-valid');
    return { words: outcome === 'correct' ? valid : message('check-invalid'), outcome };
  }
  if (outcome === 'correct' && description.hasCharacterLists)
    return { words: message('check-character-lists') };
  const id = outcome === 'correct' ? 'check-correct' : 'check-incorrect';
  return { words: message(id, { n }), outcome };
}
