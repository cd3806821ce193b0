// Runs one program of a class, and sums up its verdict for the table of grades.

import type { Language, Submission, Verdict } from '../debugger/api.js';
import { MAX_SIZE } from '../engine/generated/constants.js';
import type { FileResult } from '../engine/reader/grading.js';
import type { Job } from '../engine/types.js';
import type { Task } from '../engine/wasm/types.js';
import algorithms from '../locales/en/algorithms.ftl';
import debug from '../locales/en/debug.ftl';
import diagnoses from '../locales/en/diagnoses.ftl';
import { english } from '../locales/index.js';
import { type Message, message } from '../locales/words.js';
import { loadAddOn, missingAddOn } from './add-on.js';
import { wordingOf } from './diagnosis.js';
import { explainFailure, refusalOf } from './failures.js';

english.add(algorithms, debug, diagnoses);

const DEFAULT_SIZE = 4;

const unjudged = (reason: Message): FileResult => ({ outcome: 'unjudged', reason: [reason] });

/** A program that sets its own size has not solved a task for another size. */
function otherSize({ isFixed, n, outcome, problem }: Verdict, task: Task): Message | undefined {
  const isOther = isFixed && !problem && outcome === 'correct' && task.n && task.n !== n;
  return isOther ? message('debug-own-size', { own: n, n: task.n as number }) : undefined;
}

export default async function gradeProgram(
  { program, language }: { program: string; language: Language },
  task: Task,
  { signal, onProgress, mayDownload }: Job & { mayDownload?: boolean },
): Promise<FileResult> {
  const { n = DEFAULT_SIZE, want, problem, input } = task;
  if (n > MAX_SIZE) return unjudged(message('debug-bad-size', { n: MAX_SIZE }));
  const submission: Submission = { program, language, n, keepsSize: false, want, problem, input };
  const refusal = refusalOf(submission);
  const addOn = refusal ? undefined : await loadAddOn();
  if (!addOn) return unjudged(refusal ?? missingAddOn());
  const { report, failure } = await addOn.createExaminer(submission).run({
    signal: signal as AbortSignal,
    onStage: (stage) => stage.kind === 'fetching' && onProgress?.(stage.fraction),
    mayDownload,
  });
  if (failure) {
    const download = failure.kind === 'needsDownload' ? failure.megabytes : undefined;
    return { ...unjudged(explainFailure(failure)), download };
  }
  try {
    const verdict = report?.verdict() as Verdict;
    const { headline, detail } = wordingOf(
      { limits: addOn.limits, language, labels: 'index' },
      verdict,
    );
    const { outcome, fault } = verdict;
    const mismatch = otherSize(verdict, task);
    return {
      ...(mismatch ? unjudged(mismatch) : { outcome, reason: [...headline, ...detail] }),
      n: verdict.isFixed || fault ? verdict.n : undefined,
      run: { cause: fault?.finding.kind, line: fault?.line },
    };
  } finally {
    report?.free();
  }
}
