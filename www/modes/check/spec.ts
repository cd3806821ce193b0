import { attribute, positionAttribute } from '../../attributes/attribute.js';
import { PROBLEM } from '../../attributes/problem.js';
import { mustBe, SOLUTION_NUMBER, type Syntax, sizeUpTo, TEXT } from '../../attributes/values.js';
import { CHOICES, MAX_LISTED_SIZE } from '../../engine/generated/constants.js';
import { namedProblem, taskFields } from '../../engine/problems.js';
import type { Submission } from '../../engine/reader/grading.js';
import type { ProblemId, Square } from '../../engine/types.js';
import type { Want } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import { editor } from '../../store/actions.js';
import type { Handle } from '../../store/handles.js';
import type { ModeSpec } from '../../store/mode.js';
import type { TimelineSlice } from '../../store/playhead.js';
import { emptyBoard } from '../../store/puzzle.js';
import { CHECKING_TAB } from '../checking-tab.js';

export const GROUPS = ['right', 'wrong', 'repeated', 'missing'] as const;
export type Group = (typeof GROUPS)[number];

export const COLUMNS = ['name', 'mark', 'reason'] as const;
export type Column = (typeof COLUMNS)[number];

export interface CheckedBoard {
  /** Empty for a large board, which is drawn from wasm memory. */
  queens: Square[];
  /** The board's index in the text. Undefined for a missing solution. */
  index?: number;
}

export interface ClassFile {
  name: string;
  read: Handle<Submission['read']>;
}

/** `show` holds the group that the user chose, and any alternative parsing options that are on. */
export interface CheckSlice extends TimelineSlice<CheckedBoard, never> {
  text: string;
  /** Where the box's excerpt of a long text starts. */
  excerptStart: number;
  /** The text that Clear, a file or a paste has replaced, saved for Undo. */
  replaced?: string;
  isReplacedPrivate?: boolean;
  /** The text came from a file or a link, and has not been edited. */
  isUnedited?: boolean;
  /**
   * The text is a student's file from a batch, so it is kept out of the URL and browser storage.
   */
  isPrivate?: boolean;
  /** Download CSV was pressed while the files were still being graded. */
  awaitsCsv?: boolean;
  /** Why the latest files were rejected. */
  fileError?: Message;
  /** The size that is currently shown, if the text has boards of several sizes. */
  shownSize?: number;

  /**
   * Without `want` or a named `problem`, a single board must be a solution, and several boards must
   * be all the solutions.
   */
  task: { n?: number; want?: Want; hasClues?: boolean; problem?: string; input?: string };
  files?: ClassFile[];
  /** The user has agreed to download the compiler that some of the files need. */
  mayDownload?: boolean;
  /** The index of the file whose text is in the box. */
  openFile?: number;
  order: { column: Column; isReversed: boolean };
}

export const edit = editor<CheckSlice>('check');

export const START = { step: 1 };

export const withText = (text: string): Partial<CheckSlice> => ({
  text,
  show: [],
  playhead: START,
  excerptStart: 0,
  fileError: undefined,
  replaced: undefined,
  shownSize: undefined,
  openFile: undefined,
  isUnedited: false,
  isPrivate: false,
});

type Replaced = Pick<CheckSlice, 'replaced' | 'isReplacedPrivate'>;

/**
 * Returns what Undo should restore after the text is replaced. An unedited file or link never
 * overwrites the user's own saved text.
 */
export function forUndo(slice: CheckSlice): Replaced {
  const { text, isUnedited, isPrivate, replaced, isReplacedPrivate } = slice;
  return !text || (isUnedited && (replaced || isPrivate))
    ? { replaced, isReplacedPrivate }
    : { replaced: text, isReplacedPrivate: isPrivate };
}

export const problemOf = ({ task }: CheckSlice): ProblemId | undefined =>
  namedProblem(task.problem)?.id ?? task.want;

/** Whether the task's input is only the board's size. */
export const takesSize = ({ task }: CheckSlice): boolean =>
  namedProblem(task.problem)?.takesSize ?? true;

export const TASK_SIZE: Syntax<number> = sizeUpTo(MAX_LISTED_SIZE);

const INPUT = attribute<CheckSlice, string>(
  TEXT,
  (slice) => `${(takesSize(slice) ? slice.task.n : slice.task.input) ?? ''}`,
  (input, slice, { name, report }) => {
    if (!takesSize(slice)) return { task: { ...slice.task, input } };
    const n = TASK_SIZE.read(input);
    if (!n && input.trim()) report(message('ignored', { problem: mustBe(name, TASK_SIZE, input) }));
    // Keep the raw input, because the `problem` attribute that it belongs to may be set next.
    return { task: { ...slice.task, n, input: n ? slice.task.input : input } };
  },
);

export const checkSpec: ModeSpec<CheckSlice> = {
  title: message('mode-check'),
  tab: CHECKING_TAB,
  initial: {
    puzzle: emptyBoard(),
    show: [],
    playhead: START,
    speed: 1,
    text: '',
    excerptStart: 0,
    task: {},
    order: { column: 'name', isReversed: false },
  },
  attributes: {
    answer: {
      ...attribute<CheckSlice, string>(
        TEXT,
        (slice) => (slice.isPrivate ? '' : slice.text),
        withText,
      ),
      isWork: () => true,
    },
    problem: attribute(PROBLEM, problemOf, (id, { task }) => ({
      task: { ...task, ...taskFields(id) },
    })),
    input: INPUT,
    solution: positionAttribute(SOLUTION_NUMBER, START.step),
  },
  link: { always: [], ifSet: ['problem', 'input', 'solution', 'answer'] },
  switches: [...GROUPS, ...CHOICES],
  panels: [],
  kept: ['speed', 'task', 'shownSize'],

  hasWork: ({ text, files }) => text !== '' || files !== undefined,

  afterLink: (slice, before) => ({
    ...slice,
    ...forUndo(before.text === slice.text ? { ...before, text: '' } : before),
    isUnedited: true,
  }),
};
