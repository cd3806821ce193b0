import type {
  Debugger,
  Language,
  Moves,
  ProgramFault,
  Report,
  RunSummary,
  StepSnapshot,
  Submission,
  Verdict,
} from '../../debugger/api.js';
import { Names } from '../../engine/names.js';
import { sourceKind } from '../../engine/reader/source.js';
import type { Picture } from '../../engine/wasm/types.js';
import type { Message } from '../../locales/words.js';
import { loadAddOn, loadedAddOn, missingAddOn } from '../../programs/add-on.js';
import { type Wording, wordingOf } from '../../programs/diagnosis.js';
import { dereference } from '../../store/handles.js';
import type { Model, Scope } from '../../store/mode.js';
import { emptyBoard } from '../../store/puzzle.js';
import type { State } from '../../store/state.js';
import { playerAtGrain } from '../../timeline/grain.js';
import type { Timeline } from '../../timeline/timeline.js';
import { Transport } from '../../timeline/transport.js';
import { MoveWalk } from './move-walk.js';
import { runProgress } from './running.js';
import { type DebugSlice, edit, languageOf } from './spec.js';

export interface DebugModel extends Model {
  slice: DebugSlice;
  language: Language;
  names: Names;
  transport: Transport<undefined, never>;
  addOn?: Debugger;
  /** Why the add-on is missing, once loading has failed. */
  missing?: Message;
  verdict?: Verdict;
  /** The program or its problem has changed since its run, so its lines may have moved. */
  isStale: boolean;
  /** Undefined if the current size has not been run. */
  replay?: Replay;
}

/** The run for one board size, at the current step. */
export interface Replay {
  report: Report;
  summary: RunSummary;
  moves: Moves;
  snapshot: StepSnapshot;
  /** The fault or its effect, if it occurs at this step. */
  fault?: ProgramFault;
}

export function derive(slice: DebugSlice, state: State, scope: Scope): DebugModel {
  const { addOn, missing } = askAddOn(slice.attempts, scope);
  const { n } = slice.puzzle;
  const language = scope.memo(['language', slice.code, slice.program], () =>
    languageOf(slice, sourceKind),
  );
  const { result } = slice;
  const report = result && dereference(result.report);
  const verdict = scope.memo(['verdict', report, slice.board], () => report?.verdict());
  const summary = verdict?.runs.find((each) => each.n === n && each.isRecorded);
  const timeline: Timeline<undefined> | undefined = summary && {
    key: `${result?.report.id} ${n}`,
    first: 0,
    last: summary.lastStep,
    seek: ({ step }) => ({ result: { position: { step, frame: undefined } } }),
  };
  const transport = new Transport(timeline, slice, state.playback, edit);
  const replay =
    report &&
    verdict &&
    summary &&
    replayOf(report, verdict, summary, transport.destination, scope);

  const isByMove = replay?.moves.steps.length && !slice.show.includes('lines');
  const walk = isByMove ? new MoveWalk(transport, replay.moves.steps) : transport;
  const picture = pictureOf(n, replay);
  const queens = picture.position?.placed ?? [];
  return {
    slice,
    language,
    names: new Names(n, state.labels),
    transport,
    addOn,
    missing,
    verdict,
    isStale: result !== undefined && !isSubmitted(slice, result.submission),
    replay,
    queens,
    picture,
    identity: `${n} ${queens}`,
    navigation: walk,
    player: isByMove ? playerAtGrain(transport, walk, 'coarser') : transport,
    busy: runProgress(scope),
    updates: [transport.update],
  };
}

/** Returns the add-on, or the error once loading has failed. */
function askAddOn(attempt: number, scope: Scope): { addOn?: Debugger; missing?: Message } {
  const addOn = loadedAddOn();
  if (addOn) return { addOn };
  const run = async () => ((await loadAddOn()) ? {} : { missing: missingAddOn() });
  return scope.ask({ key: ['debugger', attempt], run }).value ?? {};
}

export function verdictWording(
  { addOn, slice, names, replay }: DebugModel,
  verdict: Verdict,
): Wording {
  const { limits } = addOn as Debugger;
  const language = slice.result?.submission.language;
  return wordingOf({ limits, language, labels: names.labels, replay }, verdict);
}

const isSubmitted = ({ program, input, problem }: DebugSlice, submission: Submission): boolean =>
  program === submission.program &&
  input === submission.input &&
  problem === (submission.problem ?? submission.want);

function replayOf(
  report: Report,
  verdict: Verdict,
  summary: RunSummary,
  step: number,
  scope: Scope,
): Replay {
  const { n } = summary;
  const faults = verdict.n === n ? [verdict.fault, verdict.fault?.effect] : [];
  const fault = faults.find((each) => each?.step === step);
  const leaked = fault?.finding.kind === 'not-undone' ? fault.variable : undefined;
  return {
    report,
    summary,
    fault,
    moves: scope.memo(['moves', verdict, n], () => report.moves(n) as Moves),
    snapshot: scope.memo(
      ['snapshot', verdict, n, step],
      () => report.snapshot(n, step, leaked) as StepSnapshot,
    ),
  };
}

function pictureOf(n: number, replay: Replay | undefined): Picture {
  const { snapshot, fault } = replay ?? {};
  const { queens = snapshot?.queens ?? [], blamed = [], safe, ghosts = [] } = fault?.evidence ?? {};
  const latest =
    !fault && snapshot?.movement?.kind === 'placed' ? snapshot.movement.square : undefined;
  const position = { placed: queens, toLift: blamed, hinted: safe ? [safe] : [], latest };
  return {
    board: { ...emptyBoard(n), blocked: replay?.summary.blocked ?? [] },
    trial: ghosts,
    position,
  };
}
