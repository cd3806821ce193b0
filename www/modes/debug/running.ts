// The command that runs a program, from a press of Run to a result in the state.

import type { Examiner, Report, RunResult, Stage, Submission } from '../../debugger/api.js';
import { taskFields } from '../../engine/problems.js';
import { sourceKind } from '../../engine/reader/source.js';
import { type Message, message } from '../../locales/words.js';
import { loadAddOn, missingAddOn } from '../../programs/add-on.js';
import { explainFailure, refusalOf } from '../../programs/failures.js';
import { sequence } from '../../store/actions.js';
import { cancelCommand, startCommand } from '../../store/commands.js';
import { dereference, handleFor } from '../../store/handles.js';
import type { Action, Busy, Scope } from '../../store/mode.js';
import type { State } from '../../store/state.js';
import { sliceOf } from '../../store/state.js';
import { goTo } from './actions.js';
import { type DebugSlice, edit, languageOf } from './spec.js';

const RUN_COMMAND = 'run';

interface Interim {
  examiner: Examiner;
  stage: Stage;
}

const debugSlice = (state: State): DebugSlice => sliceOf(state, 'debug') as DebugSlice;

/** Shows the fault, or else the start of the run. */
function finish(submission: Submission, { report, failure }: RunResult): Action {
  const verdict = report?.verdict();
  const done = edit({ request: undefined, failure: failure && explainFailure(failure) });
  if (!report || !verdict) return done;
  const result = { submission, report: handleFor(report), shownSize: verdict.n };
  return sequence(
    done,
    edit({ result, card: 'verdict' }),
    goTo(verdict.n, verdict.fault?.step ?? 0),
  );
}

function submissionOf(slice: DebugSlice, keepsSize: boolean): Submission {
  const { program, puzzle, result, problem, input, entry } = slice;
  // If the last fault has moved the board to a smaller size, the user did not choose that size.
  const n = !keepsSize && result?.shownSize === puzzle.n ? result.submission.n : puzzle.n;
  const language = languageOf(slice, sourceKind);
  return { program, language, n, keepsSize, ...taskFields(problem), input, entry };
}

/** @param keepsSize whether a fault at the current size is shown there, and not on a smaller board */
export const runProgram =
  (keepsSize: boolean, mayDownload = false): Action =>
  (state, modes) => {
    const slice = debugSlice(state);
    const submission = submissionOf(slice, keepsSize);
    const fail = (failure?: Message) => edit({ request: undefined, failure });
    const command = startCommand<Action, Interim>({
      name: RUN_COMMAND,
      async run({ signal }, report) {
        // A recording can be large, and the garbage collector does not see its size.
        if (slice.result) dereference(slice.result.report).free();
        const refusal = refusalOf(submission);
        const addOn = refusal ? undefined : await loadAddOn();
        if (!addOn) return fail(refusal ?? missingAddOn());
        signal?.throwIfAborted();
        const examiner = addOn.createExaminer(submission);
        const onStage = (stage: Stage) => report({ examiner, stage });
        const result = await examiner.run({ signal: signal as AbortSignal, onStage, mayDownload });
        signal?.throwIfAborted();
        return finish(submission, result);
      },
      isCurrent: (state) => state.mode === 'debug' && debugSlice(state).request === submission,
      onDone: (action) => action,
      onCancel: (interim) => finish(submission, interim?.examiner.stop() ?? {}),
      onAbandon: edit(({ request }) => (request === submission ? { request: undefined } : {})),
    });
    const start = edit({
      request: submission,
      result: undefined,
      failure: undefined,
      board: undefined,
    });
    return sequence(start, command)(state, modes);
  };

/** Ends the run, and keeps what has been recorded so far. */
export const stop: Action = cancelCommand(RUN_COMMAND);

/** Reads the board from another of the program's variables. */
export const chooseBoard = (report: Report, board: string): Action =>
  startCommand({
    name: 'choose board',
    run: async () => report.chooseBoard(board),
    onDone: () => edit({ board }),
  });

export function runProgress(scope: Scope): Busy | undefined {
  const status = scope.command<Interim>(RUN_COMMAND);
  if (!status) return undefined;
  const stage = status.interim?.stage ?? { kind: 'starting' };
  const progress = stage.kind === 'fetching' ? { fraction: stage.fraction } : {};
  if (stage.kind !== 'running') {
    const name = stage.kind === 'fetching' ? message('debug-runtime', stage) : '';
    return { title: message(`debug-${stage.kind}`, { name }), progress, cancel: stop };
  }
  const detail = message('search-steps-so-far', { count: stage.steps });
  return { title: message('debug-running', { n: stage.n ?? 0 }), detail, progress, cancel: stop };
}
