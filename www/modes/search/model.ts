import { Names } from '../../engine/names.js';
import {
  overlayAt,
  predictionOverlayAt,
  reasonsAt,
  snapshotAt,
  solutionSteps,
} from '../../engine/tracing.js';
import type {
  Call,
  Pointer,
  Reasons,
  Snapshot,
  Statement,
  TracePoint,
} from '../../engine/wasm/types.js';
import type { Action, Model, Scope } from '../../store/mode.js';
import { CODE_LANGUAGES } from '../../store/options.js';
import { keyOf } from '../../store/puzzle.js';
import { isSameSquare } from '../../store/squares.js';
import { hasPanel, type State } from '../../store/state.js';
import { playerAtGrain } from '../../timeline/grain.js';
import { Transport } from '../../timeline/transport.js';
import { LineWalk } from './line-walk.js';
import { listingOf } from './listing.js';
import { Prediction } from './prediction.js';
import { askRace, FINISHES, type Finish, type Race } from './race.js';
import { edit, type Goal, type SearchSlice, searchOf } from './spec.js';
import { timelineOf } from './timeline.js';

const STEP_PANELS = ['code', 'variables', 'calls', 'tree'] as const;
export type StepPanel = (typeof STEP_PANELS)[number];

export interface SearchModel extends Model {
  slice: SearchSlice;
  transport: Transport<TracePoint, Goal>;
  names: Names;
  /** The step or line on show, which decides all that is shown. */
  point: TracePoint;
  snapshot: Snapshot;
  reasons: Reasons;
  listing: ListingLine[];
  /** Where the program stands. */
  statement: Statement;
  /** Only line by line. */
  walk?: LineWalk;
  /** Only while the next move is to be predicted. */
  prediction?: Prediction;
  /** Undefined until the search's length is known. */
  solutionSteps?: Uint32Array;
  pointer?: Pointer;
  /** The depth of the call that is pointed at, or whose queen is. */
  pointedCall?: number;
  pointAt(pointer: Pointer | undefined): Action;
  /** The panels about the step that are switched on. */
  stepPanels: StepPanel[];
  /** Only while the comparison is on show. */
  races?: Race[];
}

function callUnder(pointer: Pointer | undefined, calls: Call[]): number | undefined {
  if (!pointer || 'cell' in pointer) return undefined;
  if ('call' in pointer) return pointer.call;
  const depth = calls.findIndex(
    ({ row = 0, col = 0, hasQueen }) => hasQueen && isSameSquare([row, col], pointer.square),
  );
  return depth < 0 ? undefined : depth;
}

function stepPanelsOf(slice: SearchSlice, state: State): StepPanel[] {
  // A language with no panel to show it in would do nothing.
  const isCodeImplied = state.panels === undefined && slice.code !== undefined;
  const givesAway = (panel: StepPanel) => panel === 'variables' && slice.show.includes('predict');
  return STEP_PANELS.filter(
    (panel) => (hasPanel(state, panel) || (panel === 'code' && isCodeImplied)) && !givesAway(panel),
  );
}

export function derive(slice: SearchSlice, state: State, scope: Scope): SearchModel {
  const { puzzle, show, pointing, code = CODE_LANGUAGES[0] } = slice;
  const isPredicting = show.includes('predict');
  const isByLine = show.includes('lines') && !isPredicting;
  const search = searchOf(slice);
  const timeline = timelineOf(search, scope);
  // The last step has lines too, so then it is for the walk to say when playing ends.
  const transport = new Transport(timeline, slice, isByLine ? 'paused' : state.playback, edit);
  const listing = scope.memo(['listing', timeline.key, code], () => listingOf(search, code));

  const frame = transport.current?.frame ?? search;
  const step = `${timeline.key} ${transport.current?.step ?? 0}`;
  const snapshot = scope.memo(['search step', step], () => snapshotAt(frame));
  const whole = scope.memo(['search reasons', step], () => reasonsAt(frame));
  const walk = isByLine
    ? new LineWalk(transport, timeline.key, whole.statements, listing, slice)
    : undefined;
  const point = { ...frame, moment: walk?.moment };
  const at = `${step} ${point.moment}`;
  const reasons = walk ? scope.memo(['search reasons', at], () => reasonsAt(point)) : whole;

  const prediction = isPredicting
    ? new Prediction(transport, point, snapshot, slice, state.isLocked)
    : undefined;

  const pointedCall = callUnder(pointing?.pointer, reasons.calls);
  // While predicting, a lit square would tell whether it is still among its row's choices.
  const pointer = isPredicting ? undefined : pointing?.pointer;

  const lit = pointedCall === undefined ? pointer : { call: pointedCall };
  const wrongGuess = prediction?.wrongSquare;
  const overlay = scope.memo(
    ['overlay', at, isPredicting, JSON.stringify([lit, wrongGuess])],
    () => (isPredicting ? predictionOverlayAt(point, lit, wrongGuess) : overlayAt(point, lit)),
  );

  const stepPanels = stepPanelsOf(slice, state);
  // There is no room for the comparison beside the others, so it takes turns with them.
  const compares =
    hasPanel(state, 'compare') &&
    !isPredicting &&
    (show.includes('compare') || stepPanels.length === 0);

  return {
    slice,
    transport,
    point,
    snapshot,
    reasons,
    listing,
    statement: reasons.statements[point.moment ?? 0] ?? 'start',
    walk,
    prediction,
    stepPanels,
    names: new Names(puzzle.n, state.labels),
    queens: snapshot.queens,
    navigation: prediction ?? walk ?? transport,
    player: prediction ? undefined : walk ? playerAtGrain(transport, walk, 'finer') : transport,
    busy: transport.busy,
    identity: `${keyOf(puzzle)} ${at}`,
    picture: { board: search.board, search: overlay },
    pointer: pointing?.pointer,
    pointedCall,
    pointAt: (pointer) => edit({ pointing: pointer && { pointer, at } }),
    solutionSteps: timeline.last
      ? scope.memo(['solution steps', timeline.key], () => solutionSteps(search))
      : undefined,
    updates: [
      transport.update,
      walk ? walk.update(state.playback) : slice.line && edit({ line: undefined }),
      // Each step highlights its own calculation, so moving to another one clears the pointer.
      pointing && pointing.at !== at && edit({ pointing: undefined }),
    ],
    races: compares
      ? (Object.keys(FINISHES) as Finish[]).map((finish) => askRace(search.board, finish, scope))
      : undefined,
  };
}
