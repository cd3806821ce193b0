import { queensOf } from '../../engine/board.js';
import { MAX_SIZE } from '../../engine/generated/constants.js';
import { runTrials } from '../../engine/local.js';
import { traitsOfMethod } from '../../engine/local-settings.js';
import { Names } from '../../engine/names.js';
import { type Recording, record, summarise, tryRecordSync } from '../../engine/recording.js';
import type { Square, Trial } from '../../engine/types.js';
import type { LocalFrame, Settings, TrialSummary } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import { expandIf } from '../../store/disclosure.js';
import type { Model, Scope, TaskStatus, WidePicture } from '../../store/mode.js';
import { emptyBoard } from '../../store/puzzle.js';
import { sorted } from '../../store/squares.js';
import { hasPanel, type State } from '../../store/state.js';
import type { Timeline } from '../../timeline/timeline.js';
import { Transport } from '../../timeline/transport.js';
import { withCamera } from '../../ui/board/camera.js';
import { orderOf, usesMoreOptions } from './actions.js';
import { pictureOf } from './picture.js';
import { edit, type LocalSlice } from './spec.js';

export const RUNS = 1000;

interface Tally {
  trials: Trial[];
  summary: TrialSummary;
}

export interface Comparison {
  settings: Settings;
  status: TaskStatus<Tally>;
}

/**
 * Results cached by the state's settings objects, so switching modes does not lose minutes of work.
 */
const tallies = new WeakMap<Settings, Tally>();

export interface LocalModel extends Model {
  slice: LocalSlice;
  settings: Settings;
  names: Names;
  transport: Transport<undefined, never>;
  /** Undefined if the board is too large for the method. */
  run?: TaskStatus<Recording, number>;
  frame?: LocalFrame;
  /** Whether the board is transposed to have one queen per column. */
  isTurned: boolean;
  /** Converts a square from engine coordinates to board coordinates, or back. */
  turn(square: Square): Square;
  /**
   * Whether queens can be moved by hand. False for the genetic algorithm, which has many boards.
   */
  isMovable: boolean;
  comparisons: Comparison[];
}

export function derive(slice: LocalSlice, state: State, scope: Scope): LocalModel {
  const order = orderOf(slice);
  const { settings } = order;
  const { n, method } = settings;
  const { maxSize: max } = traitsOfMethod(method);
  const key = `${JSON.stringify(settings)} ${order.start}`;
  const run =
    n > max
      ? undefined
      : scope.ask<Recording, number>({
          key: ['local search', key],
          now: () => tryRecordSync(order),
          run: (job, report) => record(order, job, report),
          dispose: (recording) => recording.free(),
        });
  const recording = run?.value;
  const timeline: Timeline<undefined> | undefined = recording && {
    key,
    first: 0,
    last: recording.last,
    seek: ({ step }) => ({ result: { position: { step, frame: undefined } } }),
  };
  const transport = new Transport(timeline, slice, state.playback, edit);
  const step = transport.destination;
  const frame = scope.memo(['frame', recording, step], () => recording?.frame(step));

  const isWide = n > MAX_SIZE;
  const isTurned = slice.show.includes('by-columns') && !isWide;
  const turn = ([row, col]: Square): Square => (isTurned ? [col, row] : [row, col]);
  const emptyReason = run
    ? undefined
    : message('local-too-large', { method: message(`method-${method}`), max });
  return {
    slice,
    settings,
    transport,
    run,
    frame,
    isTurned,
    turn,
    isMovable: !state.isLocked && !isWide && method !== 'genetic',
    emptyReason,
    labels: isWide && !frame ? 'none' : undefined,
    names: new Names(n, state.labels),
    queens: sorted(queensOf(frame?.queens ?? []).map(turn)),
    picture:
      isWide || !frame
        ? { board: emptyBoard(isWide ? 1 : n) }
        : pictureOf(frame, slice.held, isTurned),
    wide:
      isWide && recording && frame
        ? withCamera(
            state,
            scope.memo(['wide', recording, step], () => wideOf(recording, frame, step)),
          )
        : undefined,
    identity: isWide ? `${key} ${frame && step}` : `${frame?.queens} ${isTurned}`,
    navigation: transport,
    player: transport,
    updates: [transport.update, expandIf(state, usesMoreOptions(slice))],
    busy: run?.progress && {
      title: message('local-running', { n }),
      detail: run.interim ? message('search-steps-so-far', { count: run.interim }) : undefined,
      progress: {},
      cancel: run.cancel,
    },
    comparisons: hasPanel(state, 'trials')
      ? slice.compared.map((each) => compare(each, scope))
      : [],
  };
}

/** The camera follows the queen that moves next, or else the one that moved last. */
function wideOf(
  recording: Recording,
  frame: LocalFrame,
  step: number,
): Omit<WidePicture, 'camera'> {
  const { chosen, shift, attacks } = frame;
  const board = recording.wide(step);
  return { board, attacks, focus: chosen ?? (shift ? [shift[0], shift[2]] : board.queens(1)[0]) };
}

function compare(settings: Settings, scope: Scope): Comparison {
  const status = scope.ask({
    key: ['trials', JSON.stringify(settings)],
    now: () => tallies.get(settings),
    async run(job) {
      const all = await runTrials({ settings }, RUNS, job);
      const tally = { trials: all, summary: summarise(all) };
      tallies.set(settings, tally);
      return tally;
    },
  });
  return { settings, status };
}
