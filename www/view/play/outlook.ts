// What can still become of a position.

import { takeCensus } from '../../engine/census.js';
import { count, indexOf } from '../../engine/counting.js';
import { complete } from '../../engine/playing.js';
import type { Job } from '../../engine/types.js';
import { wasm } from '../../engine/wasm.js';
import { LARGEST_COUNTED_UNASKED } from '../../modes/mode.js';
import type { PlayMode } from '../../modes/play.js';
import type { Question, Questions } from '../../modes/questions.js';
import * as text from './text.js';

export interface Outlook {
  status: string;
  isDeadEnd?: boolean;
  /** A question that may take long, and its title. */
  slow?: [Question<unknown>, string];
}

export function outlook(mode: PlayMode, questions: Questions, wantsNumber: boolean): Outlook {
  const { board, placed, remainder } = mode;
  const isSmall = board.n <= LARGEST_COUNTED_UNASKED;
  if (mode.isSolved) {
    if (!isSmall && !wantsNumber) return { status: text.status.solved() };
    const solution = mode.queens.map(([, col]) => col);
    const rank = async (job: Job): Promise<[number, number]> => {
      const { total } = await takeCensus(wasm().openSquares(board), job);
      return [1 + (await indexOf(board, solution, job)), total];
    };
    const question = questions.ask(`rank ${placed}`, rank);
    return {
      status: text.status.solved(question.answer),
      slow: isSmall ? undefined : [question, text.working.rank],
    };
  }

  if (!isSmall) {
    const any = questions.ask(`any ${placed}`, (job) => complete(remainder, job));
    if (!any.isAnswered)
      return {
        status: any.work ? text.status.counting : text.status.unknown,
        slow: [any, text.working.any],
      };
    if (!any.answer) return { status: text.status.remaining(0), isDeadEnd: true };
    if (mode.missing > LARGEST_COUNTED_UNASKED) return { status: text.status.possible };
  }
  const { answer } = questions.ask(`count ${placed}`, (job) => count(remainder, job));
  if (answer === undefined)
    return { status: isSmall ? text.status.counting : text.status.possible };
  return { status: text.status.remaining(answer), isDeadEnd: answer === 0 };
}
