// The range that the Export dialog is to make an animation or a filmstrip of, and its frames.

import { type Message, message } from '../locales/words.js';
import { editor, set } from './actions.js';
import { type Clip, DEFAULT_CHOICES, type FigureChoices, type FilmFrame } from './figure.js';
import { type Fork, type Shot, shoot } from './footage.js';
import { gifTask } from './gif.js';
import type { Action, Extent, Film, ModeLogic, Model, Player, Scope } from './mode.js';
import { clamp } from './numbers.js';
import { type State, sliceOf } from './state.js';
import type { TimelineSlice } from './timeline.js';
import { mustBe, SOLUTION_NUMBER, STEP_NUMBER } from './values.js';

const LENGTHS = { animation: { usual: 100, limit: 500 }, filmstrip: { usual: 8, limit: 48 } };
/** In all of a filmstrip's boards. With half as many again, a Beamer frame can run out of memory. */
const MAX_SQUARES = 4 * 32 * 32;

type Lengths = Pick<Shot, 'usual' | 'limit'>;

export const choicesOf = ({ figure }: State): FigureChoices => figure ?? DEFAULT_CHOICES;

export const choose =
  (change: Partial<FigureChoices>): Action =>
  (state) => ({ ...state, figure: { ...choicesOf(state), failure: undefined, ...change } });

/** Undefined unless there is more than one step. */
export function extentOf({ player, excuse }: Model): Extent | undefined {
  const extent = excuse ? undefined : player?.extent;
  return extent && (extent.last ?? Infinity) > extent.first ? extent : undefined;
}

/** Asks for the work behind the dialog, for as long as that shows an animation or a filmstrip. */
export function deriveFilm(
  logic: ModeLogic,
  model: Model,
  state: State,
  scope: Scope,
  fork: Fork,
): Film | undefined {
  const { subject, order } = choicesOf(state);
  if (subject === 'board' && !order) return undefined;
  const isOpen = state.dialog === 'export';
  if (!isOpen) scope.update(choose({ subject: 'board', order: undefined }));
  const film = isOpen ? askFrames(logic, model, state, scope, fork) : undefined;
  if (!order) return film;
  if (subject !== 'animation' || order.frames !== film?.frames) {
    scope.update(choose({ order: undefined }));
    return film;
  }

  const { value, progress, isIdle } = scope.ask(gifTask(order));
  if (value?.bytes) scope.download({ name: order.name, parts: [value.bytes] });
  if (value || isIdle) scope.update(choose({ order: undefined, failure: value?.failure }));
  const [title, cancel] = [message('figure-encoding'), choose({ order: undefined })];
  return { ...film, busy: progress && { title, progress, cancel } };
}

function askFrames(
  { narrate }: ModeLogic,
  model: Model,
  state: State,
  scope: Scope,
  fork: Fork,
): Film | undefined {
  const { subject } = choicesOf(state);
  const extent = extentOf(model);
  if (!extent || !narrate || (subject !== 'animation' && subject !== 'filmstrip')) return undefined;
  // The default range starts at the step on show.
  if (state.playback !== 'paused') scope.update(set({ playback: 'paused' }));

  const { playhead, plot, card, clip: typed, ...slice } = sliceOf(state) as TimelineSlice;
  const clip: Clip = typed?.key === extent.key ? typed : { key: extent.key };
  const { usual, limit } = lengthsOf(subject, model.picture.board.n, extent);
  const { shot, refusal } = plan(clip, slice.range, model.player as Player, { usual, limit });
  const film: Film = {
    clip,
    limit,
    from: shot.from,
    to: shot.to,
    type: (change) => editor<TimelineSlice>(state.mode)({ clip: { ...clip, ...change } }),
  };
  if (subject === 'filmstrip' && model.wide) return film;
  if (refusal) return { ...film, refusal };

  const timeline = [
    fork,
    extent.key,
    extent.last,
    state.labels,
    state.annotation,
    ...Object.values(slice),
  ];
  const { value, progress, isIdle, start, cancel } = scope.ask({
    key: ['film', JSON.stringify(shot), ...timeline],
    run: (job) => shoot(fork, state, shot, narrate, job),
  });
  if (value) return { ...film, ...outcome(shot, value) };
  const busy = progress && { title: message('figure-collecting'), progress, cancel };
  return { ...film, busy, retry: isIdle ? start : undefined };
}

function lengthsOf(
  subject: keyof typeof LENGTHS,
  n: number,
  { first, last = Infinity }: Extent,
): Lengths {
  const { usual, limit: most } = LENGTHS[subject];
  const limit = subject === 'filmstrip' ? Math.min(most, Math.floor(MAX_SQUARES / n ** 2)) : most;
  // A timeline that is not much longer than usual is taken whole.
  const steps = last - first + 1;
  return { usual: Math.min(steps <= 2 * usual ? Math.max(steps, usual) : usual, limit), limit };
}

/** Reads the clip, and refuses all that can be refused without its frames. */
function plan(
  clip: Clip,
  range: TimelineSlice['range'],
  player: Player,
  lengths: Lengths,
): { shot: Shot; refusal?: Message } {
  const { first, last, limit: published } = player.extent as Extent;
  const { usual, limit } = lengths;
  const syntax = first > 0 ? SOLUTION_NUMBER : STEP_NUMBER;
  const read = (text = '') => {
    const number = syntax.read(text);
    return number && number < 0 && last && -number <= last ? last + 1 + number : number;
  };
  const from = read(clip.from) ?? range?.[0] ?? defaultStart(player, usual);
  const to = read(clip.to) ?? (range && Math.min(range[1], last ?? Infinity));
  const shot = { from, to, ...lengths };

  for (const end of ['from', 'to'] as const) {
    const text = clip[end]?.trim();
    if (text && read(text) === undefined)
      return { shot, refusal: mustBe(message(`figure-${end}`), syntax, text) };
  }
  const latest = last ?? published ?? Infinity;
  const missing = [from, to ?? from].find((each) => Math.abs(each) > latest);
  if (missing !== undefined) return { shot, refusal: beyond(missing, latest) };
  if (to === undefined) return { shot };
  if (from < 0 !== to < 0) return { shot, refusal: message('figure-both-ends') };
  if (from > to) return { shot, refusal: message('figure-backwards', { from, to }) };
  const count = to - from + 1;
  const isTooLong = count > limit && !player.skipsSteps;
  return { shot, refusal: isTooLong ? message('figure-too-long', { count, limit }) : undefined };
}

/** The step on show, or an earlier one where the end is near. */
function defaultStart({ step, extent, skipsSteps }: Player, usual: number): number {
  const { first, last = Infinity } = extent as Extent;
  if (step < 0) return Math.min(step, -usual);
  return skipsSteps ? first : clamp(last - usual + 1, first, step);
}

const beyond = (number: number, last: number | bigint): Message =>
  message('figure-beyond', { number, last });

/** A range can turn out too long, or to lie past an end that was not known. */
function outcome(shot: Shot, frames: FilmFrame[]): Partial<Film> {
  const { from, to, limit } = shot;
  const { step: last } = frames.at(-1) as FilmFrame;
  if (frames[0]?.step !== from) return { refusal: beyond(from, last) };
  if (frames.length <= limit) return { frames, to: to ?? last };
  if (last === from) return { refusal: message('figure-step-overflows', { limit, step: from }) };
  // A range that nobody chose gives up its last step, and is not refused.
  if (to === undefined)
    return outcome(
      shot,
      frames.filter(({ step }) => step !== last),
    );
  return { refusal: message('figure-overflows', { limit, last }) };
}
