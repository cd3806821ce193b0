// The card that takes the text: typed, pasted or from a file.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { MAX_SAVED_CHARACTERS } from '../../attributes/saving.js';
import { CHOICES } from '../../engine/generated/constants.js';
import { describeReading } from '../../engine/reader/descriptions.js';
import { sourceKind } from '../../engine/reader/source.js';
import type { Choice } from '../../engine/wasm/types.js';
import { allBoards } from '../../engine/writing.js';
import { message } from '../../locales/words.js';
import { handOver } from '../../store/actions.js';
import { hasPanel } from '../../store/state.js';
import { button, onceButton, toggle } from '../../ui/controls/buttons.js';
import { filePicker } from '../../ui/controls/file-picker.js';
import type { NamedFile } from '../../ui/controls/files.js';
import { progressBar } from '../../ui/controls/progress.js';
import type { Optional, View } from '../../ui/view.js';
import { editText, replaceText, setChoice, undoReplacing } from './actions.js';
import { excerptOf, MAX_EDITED, normalised } from './excerpt.js';
import { passOnProgram, takeFiles } from './files.js';
import { marksIn, mirror } from './mirror.js';
import type { CheckModel } from './model.js';
import { lineLink } from './reveal.js';
import { refusal } from './sentences.js';
import { suggestedTask } from './task.js';

/** Returns the answer for eight queens, with two boards missing. */
function example(): string {
  const boards = allBoards(8).filter((_, index) => index !== 17 && index !== 46);
  return JSON.stringify(boards).replaceAll('",', '", ').replaceAll('],', '],\n');
}

export function boxCard(view: View<CheckModel>): TemplateResult {
  const { say } = view;
  const { text, replaced, fileError, files, openFile } = view.model.slice;
  const clearOrFill = () => view.act(replaceText(text ? '' : example()));
  const remarks = [
    text.length > MAX_EDITED && message('check-excerpt', { count: text.length }),
    view.isPage &&
      text.length > MAX_SAVED_CHARACTERS &&
      message('check-not-kept', { count: MAX_SAVED_CHARACTERS }),
  ].filter((remark) => remark !== false);
  const take = (files: NamedFile[]) => takeFiles(view, files);
  const redirection = otherModeOffer(view);
  return html`<section class="box">
    <header>
      <h2>${files?.[openFile ?? -1]?.name ?? say('check-box')}</h2>
      <div class="row">
        ${replaced ? button(say('check-undo'), () => view.act(undoReplacing), true, 'link') : nothing}
        ${onceButton(say(text ? 'check-clear' : 'check-example'), clearOrFill, true, 'link')}
        ${filePicker(say('open-files'), take)}
        ${view.isTouch ? nothing : filePicker(say('check-open-folder'), take, true)}
      </div>
    </header>
    ${fileError ? html`<p class="error">${say(...fileError)}</p>` : nothing}
    ${redirection}${editor(view)}
    ${remarks.length > 0 ? html`<p class="hint">${view.words.sentences(remarks)}</p>` : nothing}
    ${redirection && !view.model.answer ? nothing : outcome(view)}
    <div class="row others">${CHOICES.map((choice) => otherReading(view, choice))}</div>
  </section>`;
}

export const pasteText = (view: View, text: string): void =>
  passOnProgram(view, text, () => view.act(replaceText(text)));

/** The text area is as tall as the mirror element behind it, and the two scroll together. */
function editor(view: View<CheckModel>): TemplateResult {
  const { say } = view;
  const { slice, reading } = view.model;
  const { text } = slice;
  const { answers, error } = reading?.value ?? {};
  const [from, to] = excerptOf(slice);
  const isLong = text.length > MAX_EDITED;
  const onInput = ({ target }: Event) => view.act(editText((target as HTMLTextAreaElement).value));
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const isOverAll = isLong || selectionEnd - selectionStart === value.length;
    // Text pasted over the whole of a student's file is no longer private.
    const isSpecial = isOverAll && (isLong || slice.isPrivate || sourceKind(pasted));
    if (!pasted || (!isSpecial && pasted.length <= MAX_EDITED)) return;
    event.preventDefault();
    const text = isLong
      ? pasted
      : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    pasteText(view, text);
  };
  const marked = () => mirror(text, from, to, marksIn(text, answers ?? [], from, to));
  return html`<div class="editor ${text ? '' : 'blank'}"><div class="paper-roll">
    <div class="mirror" aria-hidden="true" translate="no">${guard([text, from, answers], marked)}</div>
    <textarea aria-label=${say('check-box')} aria-invalid=${error !== undefined} spellcheck="false"
      autocapitalize="off" autocorrect="off"
      placeholder=${say('check-placeholder')} ?readonly=${isLong}
      .value=${live(normalised(text.slice(from, to)))}
      @paste=${onPaste} @input=${onInput}></textarea>
  </div></div>`;
}

/** If the text is a program or a log, offers to open it in a mode that accepts those. */
function otherModeOffer(view: View<CheckModel>): TemplateResult | undefined {
  const { state, modes, model, say } = view;
  const kind = model.source;
  if (!kind || !hasPanel(state, 'modes')) return undefined;
  const openers = Object.keys(modes).flatMap((name) => {
    // The other mode would put a student's text into the address.
    const open =
      !model.slice.isPrivate &&
      handOver(state, modes, name, { program: model.slice.text, sourceKind });
    return open ? button(say('check-open-editor'), () => view.act(open), true, 'primary') : [];
  });
  return html`<p class="callout row">${say('check-source', { kind })}${openers}</p>`;
}

/** Shows how the text was parsed, why parsing failed, or the progress of parsing. */
function outcome(view: View<CheckModel>): Optional {
  const { reading, answer, slice } = view.model;
  if (!reading) return nothing;
  const { value, progress, start, cancel } = reading;
  const detail = message('check-reading');
  if (progress) return progressBar(view, detail, { progress, detail, cancel });
  const error = value?.error;
  if (error)
    return html`<p class="error">${view.say(...refusal(error, slice))}
      ${error.kind === 'line' ? lineLink(view, error.line) : nothing}</p>
      ${suggestedTask(view)}`;
  if (!answer) return button(view.say('check-resume'), () => view.act(start));
  const { summary } = answer;
  const line = summary.unexplainedLine ?? summary.leftOut[0]?.line;
  const description = view.words.sentences(describeReading(summary));
  return html`<p class="reading ${summary.unexplainedLine ? 'error' : 'hint'}">${description}
    ${line ? lineLink(view, line) : nothing}</p>`;
}

function otherReading(view: View<CheckModel>, choice: Choice): Optional {
  const { slice, answer } = view.model;
  const isOn = slice.show.includes(choice);
  return isOn || answer?.summary.offers.includes(choice)
    ? toggle(view.say(`check-${choice}`), isOn, (isOn) => view.act(setChoice(choice, isOn)))
    : nothing;
}
