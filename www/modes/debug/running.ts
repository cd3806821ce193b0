// From a press of Run to a result in the state.

import { inTurn } from '../../core/actions.js';
import type { Action, Busy, Scope } from '../../core/mode.js';
import type {
  Debugger,
  Examiner,
  Failure,
  RunResult,
  Stage,
  Submission,
} from '../../debugger/api.js';
import { describeBadInput } from '../../engine/descriptions.js';
import { MAX_SIZE } from '../../engine/generated/constants.js';
import { namedProblem } from '../../engine/problems.js';
import { sourceKind } from '../../engine/source.js';
import { type Message, message } from '../../locales/words.js';
import { type DebugSlice, edit, goTo, stop } from './state.js';

/** In characters. */
export const MAX_LOG = 1_000_000;
const MAX_PROGRAM = 100_000;

function refusalOf({ program, language }: Submission): Message | undefined {
  const limit = language === 'log' ? MAX_LOG : MAX_PROGRAM;
  if (!program.trim()) return message('debug-empty');
  if (program.length > limit) return message('debug-too-long', { limit });
  return sourceKind(program) === 'compiled' ? message('debug-compiled') : undefined;
}

function explained(failure: Failure): Message {
  switch (failure.kind) {
    case 'noMoves':
    case 'pythonNeedsServer':
      return message(`debug-${failure.kind}`);
    case 'badInput': {
      const problem = namedProblem(failure.problem);
      const refusal = problem && describeBadInput(problem);
      return refusal
        ? message('refusal-sentence', { refusal })
        : message('debug-bad-size', { n: MAX_SIZE });
    }
    case 'pythonDamaged':
    case 'workerFailed':
      return message(`debug-${failure.kind}`, failure);
    case 'tooLarge':
    case 'offBoard':
      return message(`debug-${failure.kind}`, { n: MAX_SIZE, ...failure });
    default:
      return message(`debug-${failure.kind}`, { header: '', ...failure });
  }
}

/** The board goes to the fault, or else to the start of the run that was asked for. */
function finish(submission: Submission, { report, failure }: RunResult): Action {
  const verdict = report?.verdict();
  const done = edit({ request: undefined, failure: failure && explained(failure) });
  if (!report || !verdict) return done;
  const shown = edit({ result: { submission, report, shownSize: verdict.n }, card: 'verdict' });
  return inTurn(done, shown, goTo(verdict.n, verdict.fault?.step ?? 0));
}

/** Keeps the requested run going, and says how far it has come. */
export function askRun(
  slice: DebugSlice,
  addOn: Debugger | undefined,
  scope: Scope,
): Busy | undefined {
  if (!slice.request) return undefined;
  const { submission, hasBegun, isStopped } = slice.request;
  // Another mode ends the run and forgets the memo. Coming back must not start it again.
  if (scope.memo(['was left', submission], () => hasBegun)) {
    scope.update(edit({ request: undefined }));
    return undefined;
  }
  if (!hasBegun) scope.update(edit({ request: { ...slice.request, hasBegun: true } }));
  if (slice.result) {
    // A recording can be large, and the garbage collector does not see its size.
    scope.memo(['freed', slice.result], () => slice.result?.report.free());
    scope.update(edit({ result: undefined }));
  }
  const failure = scope.memo(['refusal', submission], () => refusalOf(submission));
  if (failure || (isStopped && !addOn)) scope.update(edit({ request: undefined, failure }));
  if (failure || !addOn) return busyWith({ kind: 'starting' });

  const { value, interim, isIdle } = scope.ask<RunResult, { examiner: Examiner; stage: Stage }>({
    key: ['run', submission],
    run({ signal }, report) {
      const examiner = addOn.createExaminer(submission);
      return examiner.run(signal as AbortSignal, (stage) => report({ examiner, stage }));
    },
  });
  const outcome = value ?? (isStopped || isIdle ? (interim?.examiner.stop() ?? {}) : undefined);
  if (outcome) scope.update(finish(submission, outcome));
  return busyWith(interim?.stage ?? { kind: 'starting' });
}

function busyWith(stage: Stage): Busy {
  const progress = stage.kind === 'fetching' ? { fraction: stage.fraction } : {};
  if (stage.kind !== 'running')
    return { title: message(`debug-${stage.kind}`), progress, cancel: stop };
  const detail = message('search-steps-so-far', { count: stage.steps });
  return { title: message('debug-running', { n: stage.n ?? 0 }), detail, progress, cancel: stop };
}
