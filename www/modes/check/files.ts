// Opens one file in the text area, or several files as a batch to grade.

import { MAX_TEXT_BYTES } from '../../engine/generated/constants.js';
import { yieldToEventLoop } from '../../engine/host.js';
import { describeError } from '../../engine/reader/descriptions.js';
import type { Submission } from '../../engine/reader/grading.js';
import { sourceKind } from '../../engine/reader/source.js';
import { type Message, message } from '../../locales/words.js';
import { MAX_FILES, type NamedFile, textOf } from '../../ui/controls/files.js';
import { giveToOther, passOn } from '../../ui/shell/mode-tabs.js';
import type { View } from '../../ui/view.js';
import { addFiles, showFile, taskOf } from './actions.js';
import type { CheckModel } from './model.js';
import { languageOfFile } from './programs.js';
import { asSentence } from './sentences.js';
import { edit } from './spec.js';

const MAX_MEGABYTES = 200;
const FILES_PER_SLICE = 16;
const NOT_TEXT = /^(image|audio|video)\/(?!mp2t)|pdf|zip|officedocument/;

/**
 * Returns why a file is rejected without being read. Such files do not count toward the size limit.
 */
function refusalOf(file: File | undefined): Message | undefined {
  if (!file) return message('refusal-unopened');
  if (NOT_TEXT.test(file.type)) return message('refusal-notText');
  return file.size > MAX_TEXT_BYTES ? describeError({ kind: 'tooLong' }) : undefined;
}

const fromFile = ({ name, file }: NamedFile): Submission => ({
  name,
  read: async () =>
    refusalOf(file) ?? (await textOf(file as File).catch(() => message('refusal-unopened'))),
});

/** Yields often, because the browser blocks while it looks up the size of each picked file. */
async function totalBytes(files: NamedFile[]): Promise<number> {
  let bytes = 0;
  for (const [index, { file }] of files.entries()) {
    if (index % FILES_PER_SLICE === FILES_PER_SLICE - 1) await yieldToEventLoop();
    if (!refusalOf(file)) bytes += file?.size ?? 0;
  }
  return bytes;
}

export async function takeFiles(view: View<CheckModel>, files: NamedFile[]): Promise<void> {
  const refuse = (fileError: Message) => view.act(edit({ fileError, card: 'box' }));
  const [first, second] = files;
  const graded = view.model.slice.files?.length ?? 0;
  if (!first) refuse(message('check-no-files'));
  else if (graded + files.length > MAX_FILES || (await totalBytes(files)) > MAX_MEGABYTES * 2 ** 20)
    refuse(message('check-too-many-files', { files: MAX_FILES, megabytes: MAX_MEGABYTES }));
  else if (graded || second || first.name.includes('/')) view.act(addFiles(files.map(fromFile)));
  else openFile(view, fromFile(first));
}

/** The latest file that each element was asked to open. An earlier read may finish after it. */
const opening = new WeakMap<View, Submission>();

/** @param index the file's index in the batch being graded */
export async function openFile(
  view: View<CheckModel>,
  file: Submission,
  index?: number,
): Promise<void> {
  opening.set(view, file);
  const text = await file.read();
  if (opening.get(view) !== file) return;
  if (typeof text === 'string' && /\S/.test(text)) {
    const show = () => view.act(showFile(text, index));
    if (index === undefined) return passOnProgram(view, text, show);
    const language = languageOfFile(file.name, text);
    const task = taskOf(view.model.slice);
    if (!language) return show();
    return giveToOther(
      view,
      (mode) => mode.onProgram?.(view, { program: text, language, task }),
      show,
    );
  }
  const fileError = asSentence(typeof text === 'string' ? message('refusal-emptyFile') : text);
  // Clear the text, so that the previous file's board is not mistaken for this file's.
  view.act(...(index === undefined ? [] : [showFile('', index)]), edit({ fileError }));
}

/** Gives a program or a log to the mode that runs those. `keep` handles any other text. */
export function passOnProgram(view: View, text: string, keep: () => void): void {
  if (sourceKind(text)) passOn(view, (mode) => mode.onPaste?.(view, text), keep);
  else keep();
}
