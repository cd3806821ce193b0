// A lesson is a list of boards, each written as a link's keys. An author's lesson comes from the
// element's children, and the built-in lessons come from boards.ts.

import type { Codec, Given } from '../../attributes/codec.js';
import { readKeys } from '../../attributes/link-text.js';
import { message, shortened } from '../../locales/words.js';
import { doNothing, sequence, specOf } from '../../store/actions.js';
import type { Action, Navigation } from '../../store/mode.js';
import { clamp } from '../../store/numbers.js';
import type { State } from '../../store/state.js';
import { sliceOf } from '../../store/state.js';
import { LESSONS } from './boards.js';
import type { Boards } from './state.js';
import { editLesson, lessonField, lessonOf } from './state.js';

/** The attributes that a board takes from its element, unless it names them itself. */
const INHERITED = ['panels', 'labels', 'theme', 'locked', 'static', 'lang'];

/** A link to a built-in lesson needs no other keys, because its step determines the board. */
const LINK_KEYS = ['lesson', 'theme', 'lang'];

/** Returns the keys that reopen the current screen. */
export const linkOf = (codec: Codec, state: State): Map<string, string> =>
  codec.link(state, lessonOf(state)?.name ? LINK_KEYS : undefined);

/** Returns the current step, from 0, and the boards of all steps. Undefined outside a lesson. */
export function placeOf(state: State): { step: number; boards: Boards } | undefined {
  const { lesson, authoredBoards } = lessonField.get(state);
  const boards = (lesson?.name && LESSONS[lesson.name]) || authoredBoards;
  if (!lesson || boards.length === 0) return undefined;
  return { step: clamp(lesson.step, 0, boards.length - 1), boards };
}

/** Returns the step that supplies the current board: this one, or the latest that has a board. */
function sourceOf(state: State): { step: number; board?: string } {
  const { step = -1, boards = [] } = placeOf(state) ?? {};
  let source = step;
  while (source >= 0 && boards[source] === undefined) source--;
  return { step: source, board: boards[source] };
}

/** Parses a board's keys. The text may be a whole URL, copied from Share or the address bar. */
const keysIn = (board: string): Map<string, string> =>
  readKeys(board.trim().replace(/^([^=]*|https?:.*?)#/, ''));

function openBoard(codec: Codec, own: Map<string, string>, kept?: object): Action {
  return (state, modes) => {
    const { lesson, overriddenAttributes: before } = lessonField.get(state);
    const ofElement = INHERITED.map(
      (name) => [name, name in before ? before[name] : codec.encode(state, name)] as const,
    );
    const inherited = ofElement.flatMap(([name, text]) =>
      text === undefined ? [] : [[name, text] as const],
    );
    const opened = codec.openLink(new Map([...inherited, ...own]), kept)(state, modes);
    const overriddenAttributes = Object.fromEntries(ofElement.filter(([name]) => own.has(name)));
    const problems = [...opened.problems, ...unknownKeyErrors(codec, opened.mode, own)];
    return lessonField.edit({ lesson, overriddenAttributes })({ ...opened, problems }, modes);
  };
}

/** Reports the first key that has no effect in this mode, which is probably a typo. */
function unknownKeyErrors(
  codec: Codec,
  mode: string,
  keys: Map<string, string>,
): State['problems'] {
  const isUnknown = (key: string) =>
    key === 'lesson' || (key !== 'embed' && !codec.takes(mode, key));
  const key = [...keys.keys()].find(isUnknown);
  if (key === undefined) return [];
  const error = message('board-key-unknown', { key: shortened(key), mode });
  return [{ attribute: 'data-board', message: error }];
}

/** Opens the board of a link in the author's text. */
export const showBoard = (codec: Codec, board: string): Action =>
  sequence(keepWork(codec), openBoard(codec, keysIn(board)), editLesson({ isAway: true }));

const showStep =
  (codec: Codec): Action =>
  (state, modes) => {
    const { step, board } = sourceOf(state);
    if (board === undefined) return state;
    const { work, kept } = lessonOf(state) ?? {};
    const keys = new Map([...keysIn(board), ...Object.entries(work?.[step] ?? {})]);
    const open = openBoard(codec, keys, kept?.[step] ?? {});
    return sequence(open, editLesson({ isAway: false }))(state, modes);
  };

/** Stores the reader's queens, predictions, program or answer, for their return to this step. */
export const keepWork =
  (codec: Codec): Action =>
  (state, modes) => {
    const lesson = lessonOf(state);
    if (!lesson || lesson.isAway) return state;
    const slice = sliceOf(state);
    const texts = Object.entries(specOf(modes, state.mode).attributes)
      .filter(([, { isWork }]) => isWork?.(slice))
      .map(([name, { encode }]) => [name, encode(slice) ?? '']);
    const { step } = sourceOf(state);
    const work = { ...lesson.work, [step]: Object.fromEntries(texts) };
    const kept = { ...lesson.kept, [step]: codec.keptOf(state, state.mode) };
    return editLesson({ work, kept })(state, modes);
  };

export const goToStep =
  (codec: Codec, step: number): Action =>
  (state, modes) => {
    const moved = sequence(keepWork(codec), editLesson({ step }))(state, modes);
    const hasSameBoard = sourceOf(moved).step === sourceOf(state).step;
    return hasSameBoard && !lessonOf(state)?.isAway ? moved : showStep(codec)(moved, modes);
  };

/** Returns undefined outside a lesson. */
export function lessonNavigation(codec: Codec, state: State): Navigation | undefined {
  const place = placeOf(state);
  if (!place) return undefined;
  const { step, boards } = place;
  const canStep = (by: number) => step + by in boards;
  return {
    canStep,
    move: (by) => (canStep(by) ? goToStep(codec, step + by) : doNothing),
    toFirst: goToStep(codec, 0),
    toLast: goToStep(codec, boards.length - 1),
  };
}

/** Stores the boards of the element's children, and opens the current one if it has changed. */
export const setAuthoredBoards =
  (codec: Codec, authoredBoards: Boards): Action =>
  (before, modes) => {
    const current = lessonOf(before);
    if (current?.name) return lessonField.edit({ authoredBoards })(before, modes);
    const lesson = authoredBoards.length > 0 ? (current ?? { step: 0 }) : undefined;
    const state = lessonField.edit({ authoredBoards, lesson })(before, modes);
    if (sourceOf(state).board === sourceOf(before).board) return state;
    const forgetWork = lessonField.edit({ lesson: lesson && { step: lesson.step } });
    return sequence(forgetWork, showStep(codec))(state, modes);
  };

/** Restores the boards that a built-in lesson has replaced. The lesson's name and step are kept. */
export const restoreBoards: Action = (state, modes) => {
  const { before } = lessonField.get(state);
  const forget = lessonField.edit({ before: undefined, overriddenAttributes: {} });
  return before ? forget({ ...state, ...before, problems: [] }, modes) : state;
};

const rememberBoards: Action = (state, modes) => {
  const { mode, slices, panels, labels, isLocked, annotation } = state;
  const before = { mode, slices, panels, labels, isLocked, annotation };
  return lessonField.edit(({ lesson, authoredBoards }) => ({
    lesson: lesson ?? (authoredBoards.length > 0 ? { step: 0 } : undefined),
    before: lesson?.name ? before : undefined,
  }))(state, modes);
};

/** Wraps an action that may open, change or close a lesson. */
export const changingLesson = (codec: Codec, action: Action): Action =>
  sequence(restoreBoards, action, rememberBoards, showStep(codec));

/** Applies attributes that the author has set. They replace values that a step has overridden. */
export function applyAttributes(codec: Codec, given: Given): Action {
  const forgetOverridden = lessonField.edit(({ overriddenAttributes }) => ({
    overriddenAttributes: Object.fromEntries(
      Object.entries(overriddenAttributes).filter(([name]) => !given.has(name)),
    ),
  }));
  const decode = sequence(codec.decode(given), forgetOverridden);
  return given.has('lesson') ? changingLesson(codec, decode) : decode;
}

/** @param text a value of the `lesson` attribute. If omitted, the built-in lesson is closed. */
export const openLesson = (codec: Codec, text?: string): Action =>
  applyAttributes(codec, new Map([['lesson', text]]));
