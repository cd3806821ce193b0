// The slow work behind a verdict: reading the text, and counting or solving its puzzle.

import { isCountable, openSquares } from '../../engine/board.js';
import { MAX_COUNTED_UNASKED } from '../../engine/generated/constants.js';
import {
  type Answer,
  CHARACTERS_PER_SLICE,
  free,
  type ReadResult,
  readInSlices,
  readSync,
} from '../../engine/reader/answer.js';
import { findFacts } from '../../engine/reader/facts.js';
import { type Grade, gradeAll } from '../../engine/reader/grading.js';
import type { Decision, Facts } from '../../engine/wasm/types.js';
import { totalTask } from '../../store/counts.js';
import type { Scope, TaskStatus } from '../../store/mode.js';
import { keyOf } from '../../store/puzzle.js';
import { choicesOf, submissionOf, taskOf } from './actions.js';
import { gradeIfProgram } from './programs.js';
import type { CheckSlice } from './spec.js';

/** The boards of one size, and their verdict. */
export interface Judged extends Decision {
  answer: Answer;
  facts: Facts;
  /** The count of all solutions. Undefined if they cannot be counted. */
  counting?: TaskStatus<number>;
  solving?: TaskStatus<Facts>;
}

export function askReading(slice: CheckSlice, scope: Scope): TaskStatus<ReadResult> | undefined {
  const { text } = slice;
  if (!/\S/.test(text)) return undefined;
  const request = { task: taskOf(slice), choices: choicesOf(slice) };
  return scope.ask<ReadResult>({
    key: ['reading', text, JSON.stringify(request)],
    now: () => (text.length <= CHARACTERS_PER_SLICE ? readSync(text, request) : undefined),
    run: (job) => readInSlices(text, request, job),
    dispose: free,
  });
}

export function judge(answer: Answer, scope: Scope): Judged {
  const { puzzle, isPuzzle } = answer;
  const { plan } = answer.summary;
  // Small boards are also counted to number their solutions. Larger counts run only on request.
  const isManual = !plan.counts && answer.summary.n > MAX_COUNTED_UNASKED;
  const counting =
    puzzle && !isPuzzle && isCountable(openSquares(puzzle))
      ? scope.ask({ ...totalTask(puzzle), isManual })
      : undefined;
  const solving =
    puzzle && plan.solvingMillis
      ? scope.ask({ key: ['facts', keyOf(puzzle)], run: (job) => findFacts(answer, job) })
      : undefined;
  const facts = { total: counting?.value, isSolvable: solving?.value?.isSolvable };
  return { answer, facts, ...answer.decide(facts), counting, solving };
}

export function askGrades(slice: CheckSlice, scope: Scope): TaskStatus<Grade[]> | undefined {
  const { files, mayDownload } = slice;
  const task = taskOf(slice);
  return (
    files &&
    scope.ask({
      key: ['grades', files, JSON.stringify(task), mayDownload],
      run: (job) =>
        gradeAll(files.map(submissionOf), task, job, (file, text) =>
          gradeIfProgram(file, text, task, { ...job, mayDownload }),
        ),
    })
  );
}
