// Collects the frames of a range by pressing Next on a copy of the element's store. So any mode
// with a timeline can be filmed, in whatever it moves by, and the board on show stays where it is.

import { nextTurn } from '../engine/host.js';
import type { Job } from '../engine/types.js';
import { cameraOf } from './camera.js';
import type { FilmFrame, Narration } from './figure.js';
import type { Action, Model, Player } from './mode.js';
import { type State, sliceOf, withSlice } from './state.js';
import type { TimelineSlice } from './timeline.js';

/** After so long, the page gets a turn. */
const SLICE_MS = 8;

export interface Copy {
  readonly model: Model;
  dispatch(...actions: Action[]): void;
}

/** Makes a store that borrows what the element's has worked out, and ends with the signal. */
export type Fork = (state: State, onChange: () => void, signal: AbortSignal) => Copy;

export interface Shot {
  from: number;
  /** Without it, the film ends with the step in which it reaches `usual` frames. */
  to?: number;
  usual: number;
  /** It stops at the first frame beyond these. */
  limit: number;
}

/** Paused on the shot's first step, with no card to work for. */
function staged(state: State, { from, to = Infinity }: Shot): State {
  const slice = sliceOf(state) as TimelineSlice;
  const cued: TimelineSlice = {
    ...slice,
    playhead: { step: from, found: slice.playhead.found },
    // Steps that count from the end cannot bound a range.
    range: from < 0 ? undefined : [from, to],
  };
  return {
    ...withSlice(state, state.mode, cued),
    playback: 'paused',
    panels: [],
    dialog: undefined,
    figure: undefined,
    requests: state.requests.filter(({ isWanted }) => isWanted),
  };
}

export async function shoot(
  fork: Fork,
  state: State,
  shot: Shot,
  narrate: (model: Model) => Narration,
  job: Job,
): Promise<FilmFrame[]> {
  const { from, to, usual, limit } = shot;
  const signal = job.signal as AbortSignal;
  let wake = () => {};
  signal.addEventListener('abort', () => wake());
  const copy = fork(staged(state, shot), () => wake(), signal);
  // Line by line, the step on show may be past its first line.
  if (from >= 0) copy.dispatch(copy.model.navigation.toFirst);

  const frames: FilmFrame[] = [];
  let turnAt = performance.now();
  for (;;) {
    while (copy.model.busy && !signal.aborted) await new Promise<void>((done) => (wake = done));
    signal.throwIfAborted();
    const { model } = copy;
    const { picture, wide, labels = state.labels, navigation } = model;
    const { step } = model.player as Player;
    if (to === undefined && frames.length >= usual && step !== frames.at(-1)?.step) return frames;
    frames.push({
      ...narrate(model),
      step,
      caption: model.caption,
      picture,
      labels,
      wide: wide && { ...wide, version: wide.board.version, camera: cameraOf(state, wide) },
    });
    if (frames.length > limit || !navigation.canStep(1) || (step < 0 && step === to)) return frames;

    job.onProgress?.(to === undefined ? frames.length / usual : (step - from) / (to - from + 1));
    if (performance.now() - turnAt > SLICE_MS) {
      await nextTurn();
      turnAt = performance.now();
    }
    signal.throwIfAborted();
    copy.dispatch(navigation.move(1));
  }
}
