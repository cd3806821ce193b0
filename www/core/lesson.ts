// A lesson is a row of boards, each written as a link's keys. An author's comes from the element's
// children, and one of ours from the registry.

import { message, shortened } from '../locales/words.js';
import { doNothing, inTurn, logicOf } from './actions.js';
import type { Codec } from './codec.js';
import { readKeys } from './link-text.js';
import type { Action, Navigation } from './mode.js';
import { clamp } from './numbers.js';
import { type Boards, type Lesson, type State, sliceOf } from './state.js';

/** The attributes that a board takes from its element, unless it names them itself. */
const INHERITED = ['panels', 'labels', 'theme', 'locked', 'lang'];

/** The step on show, from 0, and the boards of all. Undefined outside a lesson. */
export function placeOf(codec: Codec, state: State): { step: number; boards: Boards } | undefined {
  const { lesson } = state;
  const boards = (lesson?.name && codec.lessons[lesson.name]) || state.authoredBoards;
  if (!lesson || boards.length === 0) return undefined;
  return { step: clamp(lesson.step, 0, boards.length - 1), boards };
}

/** The step whose board is in force. One without a board goes on with that of the step before. */
function sourceOf(codec: Codec, state: State): { step: number; board?: string } {
  const { step = -1, boards = [] } = placeOf(codec, state) ?? {};
  let source = step;
  while (source >= 0 && boards[source] === undefined) source--;
  return { step: source, board: boards[source] };
}

/** It may be a whole link, as Share or the address bar gives it. */
const keysIn = (board: string): Map<string, string> =>
  readKeys(board.trim().replace(/^([^=]*|https?:.*?)#/, ''));

const change =
  (part: Partial<Lesson>): Action =>
  (state) => ({ ...state, lesson: state.lesson && { ...state.lesson, ...part } });

function open(codec: Codec, own: Map<string, string>, kept?: object): Action {
  return (state, modes) => {
    const element = INHERITED.map((name) => {
      const text = name in state.displaced ? state.displaced[name] : codec.encode(state, name);
      return [name, text] as const;
    });
    const given = element.flatMap(([name, text]) =>
      text === undefined ? [] : [[name, text] as const],
    );
    const opened = codec.openLink(new Map([...given, ...own]), kept)(state, modes);
    const displaced = Object.fromEntries(element.filter(([name]) => own.has(name)));
    const { mode } = opened;
    const isIdle = (key: string) =>
      key === 'lesson' || (key !== 'embed' && !codec.takes(mode, key));
    const typos = [...own.keys()]
      .filter(isIdle)
      .slice(0, 1)
      .map((key) => ({
        attribute: 'data-board',
        message: message('board-key-unknown', { key: shortened(key), mode }),
      }));
    return { ...opened, displaced, lesson: state.lesson, problems: [...opened.problems, ...typos] };
  };
}

/** For a link in an author's prose. */
export const showBoard = (codec: Codec, board: string): Action =>
  inTurn(keepWork(codec), open(codec, keysIn(board)), change({ isAway: true }));

const showStep =
  (codec: Codec): Action =>
  (state, modes) => {
    const { step, board } = sourceOf(codec, state);
    if (board === undefined) return state;
    const work = Object.entries(state.lesson?.work?.[step] ?? {});
    const opening = open(
      codec,
      new Map([...keysIn(board), ...work]),
      state.lesson?.kept?.[step] ?? {},
    );
    return inTurn(opening, change({ isAway: false }))(state, modes);
  };

/** Notes the reader's queens, crosses, predictions, program or answer, for their return to this step. */
export const keepWork =
  (codec: Codec): Action =>
  (state, modes) => {
    const { lesson } = state;
    if (!lesson || lesson.isAway) return state;
    const [logic, slice] = [logicOf(modes, state.mode), sliceOf(state)];
    const texts = Object.entries(logic.attributes)
      .filter(([, { isWork, isPosition }]) => isWork || (isPosition && logic.isStepWork?.(slice)))
      .map(([name, { encode }]) => [name, encode(slice) ?? '']);
    const { step } = sourceOf(codec, state);
    const work = { ...lesson.work, [step]: Object.fromEntries(texts) };
    const kept = { ...lesson.kept, [step]: codec.keptOf(state, state.mode) };
    return change({ work, kept })(state, modes);
  };

const goToStep =
  (codec: Codec, step: number): Action =>
  (state, modes) => {
    const moved = inTurn(keepWork(codec), change({ step }))(state, modes);
    const hasSameBoard = sourceOf(codec, moved).step === sourceOf(codec, state).step;
    return hasSameBoard && !state.lesson?.isAway ? moved : showStep(codec)(moved, modes);
  };

/** Undefined outside a lesson. */
export function lessonNavigation(codec: Codec, state: State): Navigation | undefined {
  const place = placeOf(codec, state);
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

/** Takes in the boards of the element's children. */
export const setAuthoredBoards =
  (codec: Codec, authoredBoards: Boards): Action =>
  (before, modes) => {
    if (before.lesson?.name) return { ...before, authoredBoards };
    const lesson = authoredBoards.length > 0 ? (before.lesson ?? { step: 0 }) : undefined;
    const state = { ...before, authoredBoards, lesson };
    if (sourceOf(codec, state).board === sourceOf(codec, before).board) return state;
    return showStep(codec)({ ...state, lesson: lesson && { step: lesson.step } }, modes);
  };

/** The state as it would be had one of our lessons never been opened, but for its name and step. */
export const beneathLesson = (state: State): State =>
  state.beforeLesson
    ? { ...state, ...state.beforeLesson, beforeLesson: undefined, displaced: {}, problems: [] }
    : state;

/** Wraps an action that may set `lesson`. One of ours borrows the board, and gives it back. */
export const changingLesson = (codec: Codec, action: Action): Action =>
  inTurn(beneathLesson, action, (state, modes) => {
    const { mode, slices, panels, labels, isLocked, annotation, authoredBoards } = state;
    const lesson = state.lesson ?? (authoredBoards.length > 0 ? { step: 0 } : undefined);
    const before = { mode, slices, panels, labels, isLocked, annotation };
    const beforeLesson = lesson?.name ? before : undefined;
    return showStep(codec)({ ...state, lesson, beforeLesson }, modes);
  });

/** @param text as in the `lesson` attribute. Without one, it closes our lesson. */
export const openLesson = (codec: Codec, text?: string): Action =>
  changingLesson(codec, codec.decode(new Map([['lesson', text]])));
