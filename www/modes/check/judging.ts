// The slow work behind a verdict: reading the text, and counting or solving its puzzle.

import { solvabilityTask, totalTask } from '../../core/counts.js';
import type { Scope, TaskStatus } from '../../core/mode.js';
import {
  type Answer,
  CHARACTERS_AT_ONCE,
  free,
  type ReadResult,
  readAtOnce,
  readInSlices,
} from '../../engine/answer.js';
import { isCountable, openSquares } from '../../engine/board.js';
import { MAX_COUNTED_UNASKED } from '../../engine/counting.js';
import { type Grade, gradeAll } from '../../engine/grading.js';
import { NO_FACTS, openRows } from '../../engine/ruling.js';
import type { Facts, Ruling } from '../../engine/wasm.js';
import { type CheckSlice, choicesOf, taskOf } from './state.js';

/** The boards of one size, and what they come to. */
export interface Judged {
  answer: Answer;
  facts: Facts;
  ruling: Ruling;
  /** Of all the solutions. Undefined if they cannot be counted. */
  counting?: TaskStatus<number>;
  solving?: TaskStatus<boolean>;
}

export function askReading(slice: CheckSlice, scope: Scope): TaskStatus<ReadResult> | undefined {
  const { text } = slice;
  if (!/\S/.test(text)) return undefined;
  const request = { task: taskOf(slice), choices: choicesOf(slice) };
  return scope.ask<ReadResult>({
    key: ['reading', text, JSON.stringify(request)],
    now: () => (text.length <= CHARACTERS_AT_ONCE ? readAtOnce(text, request) : undefined),
    run: (job) => readInSlices(text, request, job),
    dispose: free,
  });
}

export function judge(answer: Answer, scope: Scope): Judged {
  const { puzzle, isPuzzle } = answer;
  const isOnRequest = puzzle && openRows(puzzle) > MAX_COUNTED_UNASKED;
  const counting =
    puzzle && !isPuzzle && isCountable(openSquares(puzzle))
      ? scope.ask({ ...totalTask(puzzle), isOnRequest })
      : undefined;
  const solving =
    isOnRequest && answer.ruling(NO_FACTS) === 'needsSolvability'
      ? scope.ask(solvabilityTask(puzzle))
      : undefined;
  const facts = { total: counting?.value, isSolvable: solving?.value };
  return { answer, facts, ruling: answer.ruling(facts), counting, solving };
}

export function askGrades(slice: CheckSlice, scope: Scope): TaskStatus<Grade[]> | undefined {
  const { files } = slice;
  const task = taskOf(slice);
  return (
    files &&
    scope.ask({
      key: ['grades', files, JSON.stringify(task)],
      run: (job) => gradeAll(files, task, job),
    })
  );
}
