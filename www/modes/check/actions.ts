import { CHOICES } from '../../engine/generated/constants.js';
import type { Submission } from '../../engine/reader/grading.js';
import type { Choice, Task } from '../../engine/wasm/types.js';
import { sequence } from '../../store/actions.js';
import { dereference, handleFor } from '../../store/handles.js';
import type { Action } from '../../store/mode.js';
import { switched } from '../../store/state.js';
import type { CheckSlice, ClassFile, Group } from './spec.js';
import { edit, forUndo, START, takesSize, withText } from './spec.js';

export const editText = (text: string): Action =>
  edit(({ isPrivate }) => ({ ...withText(text), isPrivate: isPrivate && text !== '' }));

/** Like `editText`, but saves the old text for Undo, since the browser cannot undo this change. */
export const replaceText = (text: string): Action =>
  edit((slice) => ({ ...withText(text), ...forUndo(slice) }));

export const undoReplacing: Action = edit(({ replaced = '', isReplacedPrivate }) => ({
  ...withText(replaced),
  isPrivate: isReplacedPrivate,
}));

/** @param openFile the file's index in the batch being graded */
export const showFile = (text: string, openFile?: number): Action =>
  sequence(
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

/** Appends files to the batch. A file whose name is already taken gets a numeric suffix. */
function joined(before: ClassFile[], added: Submission[]): ClassFile[] {
  const names = new Set(before.map(({ name }) => name));
  const renamed = added.map((file) => {
    let { name } = file;
    for (let copy = 2; names.has(name); copy++) name = `${file.name} (${copy})`;
    names.add(name);
    return { name, read: handleFor(file.read) };
  });
  return [...before, ...renamed];
}

/**
 * Adds files to grade. All get the same task, or a program that stops at one solution would pass.
 */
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

/** Returns the task to judge by. Its pins and blocks come from the puzzle shared between modes. */
export function taskOf(slice: CheckSlice): Task {
  const { n, want, hasClues, problem, input } = slice.task;
  if (hasClues && !problem) return { ...slice.puzzle, want };
  const given = takesSize(slice) ? { n } : { n: undefined, input };
  return { ...given, want, problem, pinned: [], blocked: [] };
}

export const submissionOf = ({ name, read }: ClassFile): Submission => ({
  name,
  read: dereference(read),
});
