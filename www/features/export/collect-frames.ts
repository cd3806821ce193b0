// Collects the frames of a range by pressing Next on a copy of the element's store. This works for
// any mode with a timeline, whatever its unit of movement, and leaves the current board unchanged.

import { yieldToEventLoop } from '../../engine/host.js';
import type { Job } from '../../engine/types.js';
import type { Camera, Picture } from '../../engine/wasm/types.js';
import type { WideBoard } from '../../engine/wide.js';
import type { Model, Player, Scope } from '../../store/mode.js';
import type { Labels } from '../../store/options.js';
import type { TimelineSlice } from '../../store/playhead.js';
import { type State, sliceOf, withSlice } from '../../store/state.js';
import type { Narration } from './support.js';

/** How long to work before yielding to the event loop. */
const SLICE_MS = 8;

/** One press of Next, as the element would show it. */
export interface ExportFrame extends Narration {
  step: number;
  /** The author's caption, which replaces the sentences. */
  caption?: string;
  picture: Picture;
  /** A large board, painted instead of `picture`. */
  wide?: { board: WideBoard; version: string; camera: Camera };
  labels: Labels;
}

/** A frame's narration in the user's language, as plain text. */
export interface Caption {
  position: string;
  sentence: string;
}

export interface FrameRange {
  from: number;
  /** The last step. If omitted, the range ends with the step that reaches `usual` frames. */
  to?: number;
  usual: number;
  /** The maximum number of frames. Collection stops at the first frame over this limit. */
  limit: number;
}

/** Returns the state paused on the range's first step, with no panels to compute data for. */
function stateAtStart(state: State, { from, to = Infinity }: FrameRange): State {
  const slice = sliceOf(state) as TimelineSlice;
  const sliceAtStart: TimelineSlice = {
    ...slice,
    playhead: { step: from, found: slice.playhead.found },
    // Steps that count from the end cannot bound a range.
    range: from < 0 ? undefined : [from, to],
  };
  return {
    ...withSlice(state, state.mode, sliceAtStart),
    playback: 'paused',
    panels: [],
    dialog: undefined,
    requests: state.requests.filter(({ isWanted }) => isWanted),
  };
}

export async function collectFrames(
  scope: Scope,
  state: State,
  range: FrameRange,
  narrate: (model: Model) => Narration,
  job: Job,
): Promise<ExportFrame[]> {
  const { from, to, usual, limit } = range;
  const signal = job.signal as AbortSignal;
  let wake = () => {};
  signal.addEventListener('abort', () => wake());
  const copy = scope.copyStore(stateAtStart(state, range), () => wake(), signal);
  // In line-by-line mode, the current step may be past its first line.
  if (from >= 0) copy.dispatch(copy.model.navigation.toFirst);

  const frames: ExportFrame[] = [];
  let yieldedAt = performance.now();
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
      wide: wide && { ...wide, version: wide.board.version },
    });
    if (frames.length > limit || !navigation.canStep(1) || (step < 0 && step === to)) return frames;

    job.onProgress?.(to === undefined ? frames.length / usual : (step - from) / (to - from + 1));
    if (performance.now() - yieldedAt > SLICE_MS) {
      await yieldToEventLoop();
      yieldedAt = performance.now();
    }
    signal.throwIfAborted();
    copy.dispatch(navigation.move(1));
  }
}
