// The card that takes the text: typed, pasted or from a file.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_SAVED_CHARACTERS } from '../../core/saving.js';
import { describeReading } from '../../engine/descriptions.js';
import { CHOICES, MAX_TEXT_BYTES } from '../../engine/generated/constants.js';
import { solveNQueens } from '../../engine/listing.js';
import type { Choice } from '../../engine/wasm.js';
import { type Message, message } from '../../locales/words.js';
import { button, toggle } from '../../ui/buttons.js';
import { textOf } from '../../ui/files.js';
import { progressBar } from '../../ui/progress.js';
import type { Optional, View } from '../../ui/view.js';
import type { CheckModel } from './model.js';
import { refusal } from './sentences.js';
import { edit, replaceText, setChoice, setText } from './state.js';

/** A browser takes seconds to lay out megabytes of text, so the box shows only an excerpt of more. */
const MAX_EDITED = 60_000;
const EXCERPT_LENGTH = 4000;
const NOT_TEXT = /^(image|audio|video)\/(?!mp2t)|pdf|zip|officedocument/;

/** The answer for eight queens, less two boards. */
function example(): string {
  const boards = solveNQueens(8).filter((_, index) => index !== 17 && index !== 46);
  return JSON.stringify(boards).replaceAll('",', '", ').replaceAll('],', '],\n');
}

/** Where a line, counted from 1, starts and ends. */
function span(text: string, line: number): [number, number] {
  const ends = /\r\n?|\n|$/g;
  let [start, end] = [0, ends.exec(text)];
  for (let at = 1; at < line && end?.[0]; at++) [start, end] = [ends.lastIndex, ends.exec(text)];
  return [start, end?.index ?? start];
}

/** Browsers do not scroll to a selection that a script has made. */
function scrollToSelection(box: HTMLTextAreaElement): void {
  const { value, selectionStart, selectionEnd } = box;
  // With only the text before it in the box, the selection's height is the text's.
  box.value = value.slice(0, selectionStart);
  const top = box.scrollHeight > box.clientHeight ? box.scrollHeight - box.clientHeight / 2 : 0;
  box.value = value;
  box.setSelectionRange(selectionStart, selectionEnd);
  box.scrollTop = top;
  box.scrollIntoView({ block: 'nearest' });
}

/** A link that selects a line of the text. */
export function lineLink(view: View<CheckModel>, line: number): TemplateResult {
  const { text } = view.model.slice;
  const show = async () => {
    view.act(edit({ card: 'box', excerptStart: span(text, line)[0] }));
    await view.host.updateComplete;
    const box = view.host.renderRoot.querySelector('textarea');
    box?.setSelectionRange(...span(box.value, text.length > MAX_EDITED ? 1 : line));
    box?.focus();
    if (box) scrollToSelection(box);
  };
  return button(view.say('check-show-line', { line }), show, true, 'link');
}

export async function openFile(view: View, file: File): Promise<void> {
  if (file.size > MAX_TEXT_BYTES)
    return view.act(edit({ fileError: refusal({ kind: 'tooLong' }) }));
  const refuse = (fileError: Message) => edit({ fileError });
  const take = (text: string) =>
    /\S/.test(text) ? replaceText(text) : refuse(message('check-file-empty'));
  view.act(
    NOT_TEXT.test(file.type)
      ? refuse(message('check-file-not-text'))
      : await textOf(file).then(take, () => refuse(message('check-file-unreadable'))),
  );
}

export function boxCard(view: View<CheckModel>): TemplateResult {
  const { say } = view;
  const { slice, reading } = view.model;
  const { text, excerptStart, replaced } = slice;
  const isLong = text.length > MAX_EDITED;
  const shown = isLong ? text.slice(excerptStart, excerptStart + EXCERPT_LENGTH) : text;
  const onInput = ({ target }: Event) => view.act(setText((target as HTMLTextAreaElement).value));
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (!pasted || (!isLong && pasted.length <= MAX_EDITED)) return;
    event.preventDefault();
    view.act(
      replaceText(
        isLong ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd),
      ),
    );
  };
  const onFile = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) openFile(view, picker.files[0]);
    picker.value = '';
  };
  // The second half of a double click would meet the button's other meaning.
  const clearOrFill = ({ detail }: MouseEvent) =>
    detail < 2 && view.act(replaceText(text ? '' : example()));
  const pick = () => view.host.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
  const remarks = [
    isLong && message('check-excerpt', { count: text.length }),
    view.isPage &&
      text.length > MAX_SAVED_CHARACTERS &&
      message('check-not-kept', { count: MAX_SAVED_CHARACTERS }),
  ].filter((remark) => remark !== false);
  return html`<section class="box">
    <header>
      <h2 id="box">${say('check-box')}</h2>
      <div class="row">
        ${replaced ? button(say('check-undo'), () => view.act(setText(replaced)), true, 'link') : nothing}
        <button type="button" class="link" @click=${clearOrFill}>${say(text ? 'check-clear' : 'check-example')}</button>
        ${button(say('check-open-file'), pick, true, 'link')}
      </div>
    </header>
    <input type="file" hidden @change=${onFile}>
    <textarea aria-labelledby="box" aria-invalid=${reading?.value?.error !== undefined} spellcheck="false" autocapitalize="off" autocorrect="off"
      placeholder=${say('check-placeholder')} ?readonly=${isLong} .value=${live(shown.replace(/\r\n?/g, '\n'))}
      @paste=${onPaste} @input=${onInput}></textarea>
    ${remarks.length > 0 ? html`<p class="hint">${view.words.sentences(remarks)}</p>` : nothing}
    ${slice.fileError ? html`<p class="error">${say(...slice.fileError)}</p>` : nothing}
    ${outcome(view)}
    <div class="row others">${CHOICES.map((choice) => otherReading(view, choice))}</div>
  </section>`;
}

/** How the text was read, why it was not, or how far that has come. */
function outcome(view: View<CheckModel>): Optional {
  const { reading } = view.model;
  if (!reading) return nothing;
  const { value, progress, start, cancel } = reading;
  const detail = message('check-reading');
  if (progress) return progressBar(view, detail, { progress, detail, cancel });
  if (!value) return button(view.say('check-resume'), () => view.act(start));
  const { answer, error } = value;
  if (error)
    return html`<p class="error">${view.say(...refusal(error))} ${error.kind === 'line' ? lineLink(view, error.line) : nothing}</p>`;
  const { summary } = answer;
  return html`<p class="reading ${summary.leftOut.length > 0 ? 'error' : 'hint'}">${view.words.sentences(describeReading(summary))}
    ${summary.leftOut[0] ? lineLink(view, summary.leftOut[0]) : nothing}</p>`;
}

function otherReading(view: View<CheckModel>, choice: Choice): Optional {
  const { slice, answer } = view.model;
  const isOn = slice.show.includes(choice);
  return isOn || answer?.summary.offers.includes(choice)
    ? toggle(view.say(`check-${choice}`), isOn, (isOn) => view.act(setChoice(choice, isOn)))
    : nothing;
}
