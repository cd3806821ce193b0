import type { Action, Model, Scope } from '../../core/mode.js';
import { emptyBoard, keyOf } from '../../core/puzzle.js';
import { hasPanel, type State } from '../../core/state.js';
import { Transport } from '../../core/transport.js';
import { Names } from '../../engine/names.js';
import { reasonsAt, snapshotAt, solutionSteps } from '../../engine/tracing.js';
import type { Snapshot } from '../../engine/types.js';
import type { Pointer, Reasons, TracePoint } from '../../engine/wasm.js';
import { askRace, FINISHES, type Finish, type Race } from './race.js';
import { edit, type Goal, type SearchSlice } from './state.js';
import { timelineOf } from './timeline.js';

const STEP_PANELS = ['code', 'variables', 'tree'] as const;

export interface SearchModel extends Model {
  slice: SearchSlice;
  transport: Transport<TracePoint, Goal>;
  names: Names;
  /** The step on show, which decides all that is shown. */
  point: TracePoint;
  snapshot: Snapshot;
  reasons: Reasons;
  /** Undefined until the search's length is known. */
  solutionSteps?: Uint32Array;
  pointer?: Pointer;
  pointAt(pointer: Pointer | undefined): Action;
  /** The panels about the step that are switched on. */
  stepPanels: (typeof STEP_PANELS)[number][];
  /** Only while the comparison is on show. */
  races?: Race[];
}

export function derive(slice: SearchSlice, state: State, scope: Scope): SearchModel {
  const { puzzle, algorithm, pointing } = slice;
  const { n } = puzzle;
  const start = { n, algorithm };
  const timeline = timelineOf(start, scope);
  const transport = new Transport(timeline, slice, state.playback, edit, scope);
  const point = transport.current?.frame ?? start;
  const at = `${timeline.key} ${transport.current?.step ?? 0}`;
  const { snapshot, reasons } = scope.memo(['search step', at], () => ({
    snapshot: snapshotAt(point),
    reasons: reasonsAt(point),
  }));

  // A step shows its own arithmetic, so moving on lets go of what was pointed at.
  if (pointing && pointing.at !== at) scope.update(edit({ pointing: undefined }));

  // A language with no panel to show it in would do nothing.
  const isCodeImplied = state.panels === undefined && slice.code !== undefined;
  const stepPanels = STEP_PANELS.filter(
    (panel) => hasPanel(state, panel) || (panel === 'code' && isCodeImplied),
  );
  // There is no room for the comparison beside the others, so it takes turns with them.
  const compares =
    hasPanel(state, 'compare') && (slice.show.includes('compare') || stepPanels.length === 0);

  return {
    slice,
    transport,
    point,
    snapshot,
    reasons,
    stepPanels,
    names: new Names(n, state.labels),
    queens: snapshot.queens,
    navigation: transport,
    player: transport,
    busy: transport.busy,
    identity: `${keyOf(puzzle)} ${at}`,
    picture: { board: emptyBoard(n), search: point, pointer: pointing?.pointer },
    pointer: pointing?.pointer,
    pointAt: (pointer) => edit({ pointing: pointer && { pointer, at } }),
    solutionSteps: timeline.last
      ? scope.memo(['solution steps', timeline.key], () => solutionSteps(start))
      : undefined,
    races: compares
      ? (Object.keys(FINISHES) as Finish[]).map((finish) => askRace(n, finish, scope))
      : undefined,
  };
}
