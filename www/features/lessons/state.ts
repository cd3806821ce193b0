import { stateField } from '../../store/fields.js';
import type { Action } from '../../store/mode.js';
import type { State } from '../../store/state.js';

/** The board of each step, as a link's keys. A step without a board keeps the previous one. */
export type Boards = readonly (string | undefined)[];

export interface Lesson {
  /** Only built-in lessons have a name. */
  name?: string;
  /** Counts from 0. */
  step: number;
  /** The reader's work in each step, as attributes. */
  work?: Record<number, Record<string, string>>;
  /** The rest of that work: the mode's `kept` fields in each step. */
  kept?: Record<number, object>;
  /** A link in the author's text has replaced the step's board. */
  isAway?: boolean;
}

interface LessonState {
  lesson?: Lesson;
  /** The boards of the element's `slot="step"` children. */
  authoredBoards: Boards;
  /** The element's own values of the attributes that a step or a link has overridden. */
  overriddenAttributes: Record<string, string | undefined>;
  /** What to restore when a built-in lesson is closed. */
  before?: Pick<State, 'mode' | 'slices' | 'panels' | 'labels' | 'isLocked' | 'annotation'>;
}

export const lessonField = stateField<LessonState>('lessons', {
  authoredBoards: [],
  overriddenAttributes: {},
});

export const lessonOf = (state: State): Lesson | undefined => lessonField.get(state).lesson;

export const editLesson = (change: Partial<Lesson>): Action =>
  lessonField.edit(({ lesson }) => ({ lesson: lesson && { ...lesson, ...change } }));
