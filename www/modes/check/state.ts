import { editor, inTurn } from '../../core/actions.js';
import { attribute } from '../../core/attribute.js';
import type { Action, ModeLogic } from '../../core/mode.js';
import { PROBLEM } from '../../core/problem.js';
import { emptyBoard } from '../../core/puzzle.js';
import { switched } from '../../core/state.js';
import { position, type TimelineSlice } from '../../core/timeline.js';
import { mustBe, SOLUTION_NUMBER, type Syntax, sizeUpTo, TEXT } from '../../core/values.js';
import { CHOICES, MAX_LISTED_SIZE } from '../../engine/generated/constants.js';
import type { Submission } from '../../engine/grading.js';
import { namedProblem, taskFields } from '../../engine/problems.js';
import type { ProblemId, Square } from '../../engine/types.js';
import type { Choice, Task, Want } from '../../engine/wasm.js';
import { type Message, message } from '../../locales/words.js';

export const GROUPS = ['right', 'wrong', 'repeated', 'missing'] as const;
export type Group = (typeof GROUPS)[number];

export const COLUMNS = ['name', 'mark', 'reason'] as const;
export type Column = (typeof COLUMNS)[number];

export interface CheckedBoard {
  /** None for a board that is drawn from wasm memory. */
  queens: Square[];
  /** Among the text's boards. A missing solution has none. */
  index?: number;
}

/** `show` holds the group that the user chose, and the other readings that were asked for. */
export interface CheckSlice extends TimelineSlice<CheckedBoard, never> {
  text: string;
  /** Where the box's excerpt of a long text starts. */
  excerptStart: number;
  /** The text that Clear, a file or a paste has taken the place of. */
  replaced?: string;
  isReplacedPrivate?: boolean;
  /** The text is as a file or a link has brought it. */
  isUnedited?: boolean;
  /** The text is a student's, from a class, and stays out of the address and the browser's storage. */
  isPrivate?: boolean;
  /** Download CSV is waiting for the grades. */
  awaitsCsv?: boolean;
  /** Why the latest files were not taken. */
  fileError?: Message;
  /** Among the text's several sizes, the one on show. */
  shownSize?: number;

  /** Without a `want` or a named `problem`, one board is to be a solution, and several are to be all of them. */
  task: { n?: number; want?: Want; hasClues?: boolean; problem?: string; input?: string };
  files?: Submission[];
  /** The index of the file whose text is in the box. */
  openFile?: number;
  order: { column: Column; isReversed: boolean };
}

export const edit = editor<CheckSlice>('check');

const START = { step: 1 };

const withText = (text: string): Partial<CheckSlice> => ({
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

export const editText = (text: string): Action =>
  edit(({ isPrivate }) => ({ ...withText(text), isPrivate: isPrivate && text !== '' }));

type Replaced = Pick<CheckSlice, 'replaced' | 'isReplacedPrivate'>;

/** What Undo brings back once the text has gone. An unedited file or link never displaces the user's own. */
function forUndo(slice: CheckSlice): Replaced {
  const { text, isUnedited, isPrivate, replaced, isReplacedPrivate } = slice;
  return !text || (isUnedited && (replaced || isPrivate))
    ? { replaced, isReplacedPrivate }
    : { replaced: text, isReplacedPrivate: isPrivate };
}

/** As `editText`, where the browser's own undo does not reach. */
export const replaceText = (text: string): Action =>
  edit((slice) => ({ ...withText(text), ...forUndo(slice) }));

export const undoReplacing: Action = edit(({ replaced = '', isReplacedPrivate }) => ({
  ...withText(replaced),
  isPrivate: isReplacedPrivate,
}));

/** @param openFile its index among the class's files */
export const showFile = (text: string, openFile?: number): Action =>
  inTurn(
    replaceText(text),
    edit({ openFile, isUnedited: true, isPrivate: openFile !== undefined }),
  );

export const closeFiles: Action = edit((slice) => ({
  ...(slice.isPrivate && { ...withText(''), ...forUndo(slice) }),
  files: undefined,
}));

export const choicesOf = ({ show }: CheckSlice): Choice[] =>
  CHOICES.filter((choice) => show.includes(choice));

export const setChoice = (choice: Choice, isOn: boolean): Action =>
  edit((slice) => ({
    show: switched({ ...slice, show: choicesOf(slice) }, choice, isOn),
    playhead: START,
  }));

export const showGroup = (group: Group): Action =>
  edit((slice) => ({ show: [group, ...choicesOf(slice)], playhead: START }));

export const showSize = (shownSize: number): Action =>
  edit((slice) => ({ shownSize, show: choicesOf(slice), playhead: START }));

export const setTask = (change: CheckSlice['task']): Action =>
  edit((slice) => ({
    task: { ...slice.task, ...change },
    show: choicesOf(slice),
    playhead: START,
  }));

/** A late file joins its class, and one whose name is taken gets a number. */
function joined(before: Submission[], added: Submission[]): Submission[] {
  const names = new Set(before.map(({ name }) => name));
  const renamed = added.map((file) => {
    let { name } = file;
    for (let copy = 2; names.has(name); copy++) name = `${file.name} (${copy})`;
    names.add(name);
    return { ...file, name };
  });
  return [...before, ...renamed];
}

/** A class is graded on one task, or else a program that stops at its first board would pass. */
export const addFiles = (added: Submission[]): Action =>
  edit((slice) => {
    const { files, task } = slice;
    return {
      ...(!files && { ...withText(''), ...forUndo(slice) }),
      files: joined(files ?? [], added),
      fileError: undefined,
      task: { ...task, want: task.problem ? undefined : (task.want ?? 'all') },
      card: 'files',
    };
  });

export const problemOf = ({ task }: CheckSlice): ProblemId | undefined =>
  namedProblem(task.problem)?.id ?? task.want;

/** Whether the task's input is only the board's size. */
export const takesSize = ({ task }: CheckSlice): boolean =>
  namedProblem(task.problem)?.takesSize ?? true;

/** Its pins and blocks are those that the other modes have, on their board. */
export function taskOf(slice: CheckSlice): Task {
  const { n, want, hasClues, problem, input } = slice.task;
  if (hasClues && !problem) return { ...slice.puzzle, want };
  const given = takesSize(slice) ? { n } : { n: undefined, input };
  return { ...given, want, problem, pinned: [], blocked: [] };
}

export const TASK_SIZE: Syntax<number> = sizeUpTo(MAX_LISTED_SIZE);

const INPUT = attribute<CheckSlice, string>(
  TEXT,
  (slice) => `${(takesSize(slice) ? slice.task.n : slice.task.input) ?? ''}`,
  (input, slice, { name, report }) => {
    if (!takesSize(slice)) return { task: { ...slice.task, input } };
    const n = TASK_SIZE.read(input);
    if (!n && input.trim()) report(message('ignored', { problem: mustBe(name, TASK_SIZE, input) }));
    // The problem that this input is for may be set next.
    return { task: { ...slice.task, n, input: n ? slice.task.input : input } };
  },
);

export const rules: Omit<ModeLogic<CheckSlice>, 'derive'> = {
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
      isWork: true,
    },
    problem: attribute(PROBLEM, problemOf, (id, { task }) => ({
      task: { ...task, ...taskFields(id) },
    })),
    input: INPUT,
    solution: position(SOLUTION_NUMBER, START.step),
  },
  link: { always: [], ifSet: ['problem', 'input', 'solution', 'answer'] },
  switches: [...GROUPS, ...CHOICES],
  panels: [],
  kept: ['speed', 'clip', 'task', 'shownSize'],

  afterLink: (slice, before) => ({
    ...slice,
    ...forUndo(before.text === slice.text ? { ...before, text: '' } : before),
    isUnedited: true,
  }),
};
