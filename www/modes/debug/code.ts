// The card with the editor and the Run button.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Debugger, Editor, EditorContent, Language, StarterName } from '../../debugger/api.js';
import { LANGUAGES, MAX_SIZE } from '../../engine/generated/constants.js';
import { namedProblem } from '../../engine/problems.js';
import { isOutput } from '../../engine/reader/source.js';
import { type Message, message } from '../../locales/words.js';
import { MAX_LOG } from '../../programs/failures.js';
import { button, menu, onceButton } from '../../ui/controls/buttons.js';
import { afterRender } from '../../ui/controls/directives.js';
import { filePicker } from '../../ui/controls/file-picker.js';
import { type NamedFile, textOf } from '../../ui/controls/files.js';
import { giveToOther, passOn } from '../../ui/shell/mode-tabs.js';
import type { GradedProgram, ModeView, Optional, View } from '../../ui/view.js';
import {
  chooseLanguage,
  goTo,
  replaceProgram,
  showExample,
  typeProgram,
  undoReplacing,
} from './actions.js';
import type { DebugModel } from './model.js';
import { runProgram, stop } from './running.js';
import { edit, REPLACING, withText } from './spec.js';

const TOO_LONG = edit({ failure: message('debug-too-long', { limit: MAX_LOG }), card: 'code' });
/** A file of more bytes than this has too many characters in any encoding. */
const MAX_FILE_BYTES = 4 * MAX_LOG;

/** Each editor outlives its card, so that its undo history is preserved. */
const editors = new WeakMap<View, Editor>();

/** Gives an output to the mode that checks outputs. `keep` handles any other text. */
function passOnOutput(view: View<DebugModel>, text: string, keep: () => void): void {
  // A log that is still incomplete also looks like output.
  if (view.model.language === 'log' || !isOutput(text)) keep();
  else passOn(view, (mode) => mode.onPaste?.(view, text), keep);
}

export const startRun = (view: View<DebugModel>): void =>
  passOnOutput(view, view.model.slice.program, () => view.act(runProgram(view.state.isLocked)));

export const takeText = (view: View<DebugModel>, text: string): void =>
  passOnOutput(view, text, () => view.act(text.length > MAX_LOG ? TOO_LONG : replaceProgram(text)));

function takeEdit(view: View<DebugModel>, text: string, isPaste: boolean): void {
  const keep = () => view.act(typeProgram(text, isPaste));
  if (isPaste) passOnOutput(view, text, keep);
  else keep();
}

export async function takeFiles(view: View<DebugModel>, files: NamedFile[]): Promise<void> {
  const [first] = files;
  const give = (mode: ModeView) => mode.onFiles?.(view, files);
  const refuse = (failure: Message) => edit({ failure, card: 'code' });
  // A class's files are graded in the other mode. They must not get into the editor, and so into the URL.
  if (files.length > 1 || first?.name.includes('/'))
    return giveToOther(view, give, () => view.act(refuse(message('debug-one-file'))));
  if ((first?.file?.size ?? 0) > MAX_FILE_BYTES)
    return passOn(view, give, () => view.act(TOO_LONG));
  const text = first?.file && (await textOf(first.file).catch(() => undefined));
  if (text && !text.includes('\0')) takeText(view, text);
  else view.act(refuse(message('debug-not-text')));
}

export function codeCard(view: View<DebugModel>): TemplateResult {
  const { say } = view;
  const { addOn, language, slice } = view.model;
  const nameOf = (each: Language) => say(`code-${each}`);
  const choose = (each: Language) => view.act(chooseLanguage(each));
  const languages = menu(say('code-languages'), LANGUAGES, nameOf, language, choose);
  const openFiles = filePicker(say('open-files'), (files) => takeFiles(view, files));
  const runOrStop = () => (slice.request ? view.act(stop) : startRun(view));
  return html`<section class="program" aria-label=${say('debug-program')}>
    <header>${languages}<div class="row">
      ${slice.replaced ? button(say('debug-undo'), () => view.act(undoReplacing), true, 'link') : nothing}
      ${addOn ? examples(view, addOn) : nothing}
      ${onceButton(say(slice.request ? 'debug-stop' : 'debug-run'), runOrStop, true, 'primary run')}
    </div></header>
    ${slice.isPrivate ? privateNote(view) : nothing}
    ${slice.failure && !view.model.missing ? failureNote(view, slice.failure) : nothing}
    ${addOn ? editorOf(view, addOn) : addOnStatus(view)}
    ${slice.program ? nothing : html`<p class="hint">${openFiles}</p>`}
  </section>`;
}

function failureNote(view: View<DebugModel>, failure: Message): TemplateResult {
  const text = view.say(...failure);
  if (failure[0] !== 'debug-needsDownload') return html`<p class="error">${text}</p>`;
  const agree = () => view.act(runProgram(view.state.isLocked, true));
  return html`<p class="callout row">${text}${button(view.say('download-and-run'), agree, true, 'primary')}</p>`;
}

function privateNote(view: View<DebugModel>): TemplateResult {
  const back = () =>
    giveToOther(
      view,
      () => {},
      () => {},
    );
  return html`<p class="hint">${button(view.say('debug-to-grades'), back, true, 'link')}</p>`;
}

/** Runs a student's program from a batch, as it was graded. */
export function replayProgram(
  view: View<DebugModel>,
  { program, language, task }: GradedProgram,
): void {
  const settings = {
    code: language,
    problem: namedProblem(task.problem)?.id ?? task.want,
    input: task.input ?? '',
  };
  view.act(
    edit((slice) => ({
      ...withText(slice, program, () => language),
      ...REPLACING,
      ...settings,
      isPrivate: true,
    })),
    ...(task.n ? [goTo(Math.min(task.n, MAX_SIZE), 0)] : []),
    runProgram(false),
  );
}

function examples(view: View<DebugModel>, { starters }: Debugger): TemplateResult {
  const { say } = view;
  const offered = starters[view.model.language];
  const option = (name: string) =>
    html`<option value=${name}>${say('debug-example', { name })}</option>`;
  const choose = ({ target }: Event) =>
    view.act(showExample(offered[(target as HTMLSelectElement).value as StarterName] ?? ''));
  return html`<select class="menu examples" aria-label=${say('debug-examples')} .value=${live('')}
    @change=${choose}>
    <option value="" hidden>${say('debug-examples')}</option>${Object.keys(offered).map(option)}
  </select>`;
}

function addOnStatus(view: View<DebugModel>): Optional {
  const { say } = view;
  const { missing, slice } = view.model;
  const retry = () => view.act(edit({ attempts: slice.attempts + 1 }));
  return missing
    ? html`<p class="error">${say(...missing)} ${button(say('debug-retry'), retry, true, 'link')}</p>`
    : html`<label class="progress">${say('debug-loading')}<progress></progress></label>`;
}

function editorOf(view: View<DebugModel>, addOn: Debugger): TemplateResult {
  // A run adds cards, which may move the editor into a tab and make it lose focus.
  const hadFocus = editors.get(view)?.hasFocus;
  const show = (box: HTMLElement) => {
    const editor =
      editors.get(view) ??
      addOn.createEditor({
        root: view.host.renderRoot as ShadowRoot,
        maxLength: MAX_LOG,
        onChange: (text, isPaste) => takeEdit(view, text, isPaste),
        onTooLong: () => view.act(TOO_LONG),
        onRun: () => startRun(view),
      });
    editors.set(view, editor);
    if (editor.dom.parentElement !== box) {
      box.append(editor.dom);
      if (hadFocus) editor.focus();
    }
    // The mode may have changed since the render.
    if (box.isConnected && 'addOn' in view.model) editor.show(contentOf(view));
  };
  return html`<div class="editor" translate="no" ${afterRender([view.model], show)}></div>`;
}

function contentOf({ model, say }: View<DebugModel>): EditorContent {
  const { slice, language, verdict, replay, isStale } = model;
  const { line, finding } = (!isStale && verdict?.fault) || {};
  return {
    text: slice.program,
    language,
    label: say('debug-editor', { language }),
    placeholder: say('debug-placeholder', { language }),
    current: isStale ? undefined : replay?.snapshot.line,
    blamed: line
      ? [line, finding?.kind === 'endless' ? Math.max(finding.lastLine, line) : line]
      : undefined,
  };
}
