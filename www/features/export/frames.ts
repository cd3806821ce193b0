// The range that the Export dialog is to make an animation or a filmstrip of, and its frames.

import { mustBe, SOLUTION_NUMBER, STEP_NUMBER } from '../../attributes/values.js';
import { type Message, message } from '../../locales/words.js';
import { sliceField } from '../../store/fields.js';
import type { Action, Busy, Extent, Model, Player, Scope } from '../../store/mode.js';
import { clamp } from '../../store/numbers.js';
import type { TimelineSlice } from '../../store/playhead.js';
import { type State, sliceOf } from '../../store/state.js';
import type { ExportFrame } from './collect-frames.js';
import { collectFrames, type FrameRange } from './collect-frames.js';
import { exportField } from './spec.js';
import type { Narration } from './support.js';

const LENGTHS = { animation: { usual: 100, limit: 500 }, filmstrip: { usual: 8, limit: 48 } };
/** The limit on squares in a filmstrip. With 50% more, a Beamer frame can run out of memory. */
const MAX_SQUARES = 4 * 32 * 32;

type Lengths = Pick<FrameRange, 'usual' | 'limit'>;

/** The range as the user typed it. An end that is missing or blank has its default value. */
export interface TypedRange {
  /** The key of the timeline that the range belongs to. */
  key: string;
  from?: string;
  to?: string;
  /** The same texts with the separators of the user's locale, which `from` and `to` lack. */
  typed?: { from?: string; to?: string };
}

export const rangeField = sliceField<TypedRange>('exportRange', { key: '' });

/** A range of the timeline that is being turned into a file. */
export interface FrameExport {
  range: TypedRange;
  /** As typed, or else the default. The default of `to` is known once the frames are. */
  from: number;
  to?: number;
  /** The most frames that the file can have. */
  limit: number;
  frames?: ExportFrame[];
  refusal?: Message;
  busy?: Busy;
  /** Defined only after the user has canceled collecting the frames. */
  retry?: Action;
}

/** Returns the timeline's extent, or undefined unless it has more than one step. */
export function extentOf({ player, emptyReason }: Model): Extent | undefined {
  const extent = emptyReason ? undefined : player?.extent;
  return extent && (extent.last ?? Infinity) > extent.first ? extent : undefined;
}

/** Returns undefined unless the dialog shows an animation or a filmstrip. */
export function askFrames(
  narrate: ((model: Model) => Narration) | undefined,
  model: Model,
  state: State,
  scope: Scope,
): FrameExport | undefined {
  const { subject } = exportField.get(state);
  const extent = extentOf(model);
  if (!extent || !narrate || (subject !== 'animation' && subject !== 'filmstrip')) return undefined;

  const { playhead, plot, card, fields, ...slice } = sliceOf(state) as TimelineSlice;
  const stored = rangeField.get(state);
  const typed: TypedRange = stored.key === extent.key ? stored : { key: extent.key };
  const lengths = lengthsOf(subject, model.picture.board.n, extent);
  const { range, refusal } = plan(typed, slice.range, model.player as Player, lengths);
  const planned: FrameExport = { range: typed, limit: range.limit, from: range.from, to: range.to };
  if (subject === 'filmstrip' && model.wide) return planned;
  if (refusal) return { ...planned, refusal };

  const inputs = [extent.key, extent.last, state.labels, state.annotation, ...Object.values(slice)];
  const { value, progress, isIdle, start, cancel } = scope.ask({
    key: ['frames', scope.storeId, JSON.stringify(range), ...inputs],
    run: (job) => collectFrames(scope, state, range, narrate, job),
  });
  if (value) return { ...planned, ...outcome(range, value) };
  const busy = progress && { title: message('figure-collecting'), progress, cancel };
  return { ...planned, busy, retry: isIdle ? start : undefined };
}

function lengthsOf(
  subject: keyof typeof LENGTHS,
  n: number,
  { first, last = Infinity }: Extent,
): Lengths {
  const { usual, limit: most } = LENGTHS[subject];
  const limit = subject === 'filmstrip' ? Math.min(most, Math.floor(MAX_SQUARES / n ** 2)) : most;
  // A timeline that is at most twice the usual length is exported whole.
  const steps = last - first + 1;
  return { usual: Math.min(steps <= 2 * usual ? Math.max(steps, usual) : usual, limit), limit };
}

/** Reads the typed range, and reports every error that can be found without the frames. */
function plan(
  typed: TypedRange,
  loop: TimelineSlice['range'],
  player: Player,
  lengths: Lengths,
): { range: FrameRange; refusal?: Message } {
  const { first, last, limit: published } = player.extent as Extent;
  const { usual, limit } = lengths;
  const syntax = first > 0 ? SOLUTION_NUMBER : STEP_NUMBER;
  const read = (text = '') => {
    const number = syntax.read(text);
    return number && number < 0 && last && -number <= last ? last + 1 + number : number;
  };
  const from = read(typed.from) ?? loop?.[0] ?? defaultStart(player, usual);
  const to = read(typed.to) ?? (loop && Math.min(loop[1], last ?? Infinity));
  const range = { from, to, ...lengths };

  for (const end of ['from', 'to'] as const) {
    const text = typed[end]?.trim();
    if (text && read(text) === undefined)
      return { range, refusal: mustBe(message(`figure-${end}`), syntax, text) };
  }
  const latest = last ?? published ?? Infinity;
  const missing = [from, to ?? from].find((each) => Math.abs(each) > latest);
  if (missing !== undefined) return { range, refusal: beyond(missing, latest) };
  if (to === undefined) return { range };
  if (from < 0 !== to < 0) return { range, refusal: message('figure-both-ends') };
  if (from > to) return { range, refusal: message('figure-backwards', { from, to }) };
  const count = to - from + 1;
  const isTooLong = count > limit && !player.skipsSteps;
  return { range, refusal: isTooLong ? message('figure-too-long', { count, limit }) : undefined };
}

/** Returns the current step, or an earlier one if the end of the timeline is near. */
function defaultStart({ step, extent, skipsSteps }: Player, usual: number): number {
  const { first, last = Infinity } = extent as Extent;
  if (step < 0) return Math.min(step, -usual);
  return skipsSteps ? first : clamp(last - usual + 1, first, step);
}

const beyond = (number: number, last: number | bigint): Message =>
  message('figure-beyond', { number, last });

/** Checks the collected frames: the range may be too long, or past an end that was unknown. */
function outcome(range: FrameRange, frames: ExportFrame[]): Partial<FrameExport> {
  const { from, to, limit } = range;
  const { step: last } = frames.at(-1) as ExportFrame;
  if (frames[0]?.step !== from) return { refusal: beyond(from, last) };
  if (frames.length <= limit) return { frames, to: to ?? last };
  if (last === from) return { refusal: message('figure-step-overflows', { limit, step: from }) };
  // A default range that is too long drops its last step instead of being rejected.
  if (to === undefined)
    return outcome(
      range,
      frames.filter(({ step }) => step !== last),
    );
  return { refusal: message('figure-overflows', { limit, last }) };
}
