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
import { expandIf, isCollapsed } from '../../store/disclosure.js';
import type { Action, Model, Scope } from '../../store/mode.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../store/options.js';
import { keyOf } from '../../store/puzzle.js';
import { isSameSquare, sorted } from '../../store/squares.js';
import { hasPanel, type State } from '../../store/state.js';
import { playerAtGrain } from '../../timeline/grain.js';
import { Transport } from '../../timeline/transport.js';
import { isByColumns, oriented, pictureOf } from './columns.js';
import { LineWalk } from './line-walk.js';
import { languagesOf, listingOf } from './listing.js';
import { Prediction } from './prediction.js';
import { askRace, FINISHES, type Finish, type Race } from './race.js';
import { edit, type Goal, type SearchSlice, searchOf, searchSpec } from './spec.js';
import { timelineOf } from './timeline.js';

const STEP_PANELS = ['code', 'variables', 'calls', 'tree'] as const;
export type StepPanel = (typeof STEP_PANELS)[number];

export interface SearchModel extends Model {
  slice: SearchSlice;
  transport: Transport<TracePoint, Goal>;
  names: Names;
  /** The current step or line, which determines everything that is shown. */
  point: TracePoint;
  snapshot: Snapshot;
  reasons: Reasons;
  language: CodeLanguage;
  /** The first index in the code: 1 for pseudocode, and otherwise 0. */
  base: number;
  listing: ListingLine[];
  /** The statement that the program is executing. */
  statement: Statement;
  /** Defined only in line-by-line mode. */
  walk?: LineWalk;
  /** Defined only while the user is predicting moves. */
  prediction?: Prediction;
  /** Undefined until the search's length is known. */
  solutionSteps?: Uint32Array;
  pointer?: Pointer;
  /** The depth of the call that is pointed at, or whose queen is. */
  pointedCall?: number;
  pointAt(pointer: Pointer | undefined): Action;
  /** The panels about the step that are switched on. */
  stepPanels: StepPanel[];
  /** Defined only while the comparison is shown. */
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

const BASIC_PANELS: readonly StepPanel[] = ['code', 'tree'];

const usesMoreOptions = ({ algorithm, show, range, card }: SearchSlice): boolean =>
  algorithm !== searchSpec.initial.algorithm || show.length > 0 || !!range || !!card;

function stepPanelsOf(slice: SearchSlice, state: State): StepPanel[] {
  // Setting a language implies the code panel, because it would otherwise have no effect.
  const isCodeImplied = state.panels === undefined && slice.code !== undefined;
  const revealsAnswer = (panel: StepPanel) =>
    panel === 'variables' && slice.show.includes('predict');
  const offered = isCollapsed(state) ? BASIC_PANELS : STEP_PANELS;
  return offered.filter(
    (panel) =>
      (hasPanel(state, panel) || (panel === 'code' && isCodeImplied)) && !revealsAnswer(panel),
  );
}

export function derive(slice: SearchSlice, state: State, scope: Scope): SearchModel {
  const { puzzle, show, pointing } = slice;
  const language =
    languagesOf(slice.algorithm).find((each) => each === slice.code) ?? CODE_LANGUAGES[0];
  const base = Number(language === 'pseudocode');
  const labels = base && state.labels === 'index' ? 'one' : state.labels;
  const byColumns = isByColumns(slice);
  const isPredicting = show.includes('predict');
  const isByLine = show.includes('lines') && !isPredicting;
  const search = searchOf(slice);
  const timeline = timelineOf(search, scope);
  // The last step has lines too, so in line-by-line mode `LineWalk` decides when playback ends.
  const transport = new Transport(timeline, slice, isByLine ? 'paused' : state.playback, edit);
  const listing = scope.memo(['listing', timeline.key, language, byColumns], () =>
    listingOf(search, language, byColumns),
  );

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
  // While predicting, a highlight would reveal whether the square is still a candidate in its row.
  const pointer = isPredicting ? undefined : pointing?.pointer;

  const lit = pointedCall === undefined ? pointer : { call: pointedCall };
  const wrongGuess = prediction?.wrongSquare;
  const overlay = scope.memo(
    ['overlay', at, isPredicting, JSON.stringify([lit, wrongGuess])],
    () => (isPredicting ? predictionOverlayAt(point, lit, wrongGuess) : overlayAt(point, lit)),
  );

  const stepPanels = stepPanelsOf(slice, state);
  // The comparison does not fit beside the other panels, so it replaces them.
  const compares =
    hasPanel(state, 'compare') &&
    !isPredicting &&
    !isCollapsed(state) &&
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
    language,
    base,
    labels,
    names: new Names(puzzle.n, labels, byColumns ? 'columns' : 'rows'),
    queens: sorted(snapshot.queens.map((queen) => oriented(slice, queen))),
    navigation: prediction ?? walk ?? transport,
    player: prediction ? undefined : walk ? playerAtGrain(transport, walk, 'finer') : transport,
    busy: transport.busy,
    identity: `${keyOf(puzzle)} ${at} ${byColumns}`,
    // The sums on a diagonal count from 0.
    picture: pictureOf(slice, base ? { ...overlay, summed: undefined } : overlay),
    pointer: pointing?.pointer,
    pointedCall,
    pointAt: (pointer) => edit({ pointing: pointer && { pointer, at } }),
    solutionSteps: timeline.last
      ? scope.memo(['solution steps', timeline.key], () => solutionSteps(search))
      : undefined,
    updates: [
      transport.update,
      expandIf(state, usesMoreOptions(slice)),
      walk ? walk.update(state.playback) : slice.line && edit({ line: undefined }),
      // Each step highlights its own calculation, so moving to another one clears the pointer.
      pointing && pointing.at !== at && edit({ pointing: undefined }),
    ],
    races: compares
      ? (Object.keys(FINISHES) as Finish[]).map((finish) => askRace(search.board, finish, scope))
      : undefined,
  };
}
