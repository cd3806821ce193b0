import type { Model, Runner, Scope } from '../../core/mode.js';
import { emptyBoard } from '../../core/puzzle.js';
import type { State } from '../../core/state.js';
import type { Timeline } from '../../core/timeline.js';
import { Transport } from '../../core/transport.js';
import type {
  Debugger,
  Language,
  Moves,
  ProgramFault,
  Report,
  RunSummary,
  Still,
  Submission,
  Verdict,
} from '../../debugger/api.js';
import { Names } from '../../engine/names.js';
import type { Diagnosis } from '../../engine/types.js';
import type { Picture } from '../../engine/wasm.js';
import { type Message, message } from '../../locales/words.js';
import { addOnTask } from './add-on.js';
import { MoveWalk } from './move-walk.js';
import { askRun } from './running.js';
import { type DebugSlice, edit, languageOf, run } from './state.js';

export interface DebugModel extends Model {
  slice: DebugSlice;
  language: Language;
  names: Names;
  transport: Transport<undefined, never>;
  addOn?: Debugger;
  /** Why there is no add-on, once that is known. */
  missing?: Message;
  verdict?: Verdict;
  /** The program or its problem has changed since its run, so its lines may have moved. */
  isStale: boolean;
  /** Undefined if the size on show has not been run. */
  replay?: Replay;
}

/** One size's run, at the step on show. */
export interface Replay {
  report: Report;
  summary: RunSummary;
  moves: Moves;
  still: Still;
  /** The fault or its effect, if this is its step. */
  fault?: ProgramFault;
}

/** Tells one result's timelines from the next one's. */
let resultsSeen = 0;

export function derive(slice: DebugSlice, state: State, scope: Scope): DebugModel {
  const loaded = scope.ask(addOnTask(slice.attempts)).value;
  const missing = loaded && !loaded.addOn ? message('debug-addOnMissing', loaded) : undefined;
  if (missing && slice.request) scope.update(edit({ request: undefined }));
  const busy = askRun(slice, loaded?.addOn, scope);

  const { n } = slice.puzzle;
  const language = scope.memo(['language', slice.code, slice.program], () => languageOf(slice));
  const result = slice.request ? undefined : slice.result;
  const { report } = result ?? {};
  const verdict = scope.memo(['verdict', report, slice.board], () => {
    report?.chooseBoard(slice.board);
    return report?.verdict();
  });
  const summary = verdict?.runs.find((each) => each.n === n && each.isRecorded);
  const timeline: Timeline<undefined> | undefined = summary && {
    key: `${scope.memo(['serial number', report], () => ++resultsSeen)} ${n}`,
    first: 0,
    last: summary.lastStep,
    seek: ({ step }) => ({ arrival: { stop: { step, frame: undefined } } }),
  };
  const transport = new Transport(timeline, slice, state.playback, edit, scope);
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
    addOn: loaded?.addOn,
    missing,
    verdict,
    isStale: result !== undefined && !isSubmitted(slice, result.submission),
    replay,
    queens,
    picture,
    identity: `${n} ${queens}`,
    navigation: walk,
    player: walk,
    busy,
    runner: runnerOf(slice, verdict, slice.failure ?? missing),
  };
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
    still: scope.memo(['still', verdict, n, step], () => report.still(n, step, leaked) as Still),
  };
}

function pictureOf(n: number, replay: Replay | undefined): Picture {
  const { still, fault } = replay ?? {};
  const { queens = still?.queens ?? [], blamed = [], safe, ghosts = [] } = fault?.evidence ?? {};
  const latest = !fault && still?.movement?.kind === 'placed' ? still.movement.square : undefined;
  const position = { placed: queens, toLift: blamed, hinted: safe ? [safe] : [], latest };
  return {
    board: { ...emptyBoard(n), blocked: replay?.summary.blocked ?? [] },
    trial: ghosts,
    position,
  };
}

function runnerOf(slice: DebugSlice, verdict: Verdict | undefined, failure?: Message): Runner {
  const diagnosis = verdict && diagnosisOf(verdict);
  return { start: run(true), isRunning: slice.request !== undefined, diagnosis, failure };
}

function diagnosisOf({ outcome, fault }: Verdict): Diagnosis {
  const correct = outcome === 'correct';
  if (!fault) return { outcome, correct, fault: null };
  const { finding, step, line, variable } = fault;
  const blamed = { ...(line && { line }), ...(variable && { variable }) };
  return { outcome, correct, fault: { kind: finding.kind, step, ...blamed } };
}
