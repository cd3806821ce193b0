import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage } from '@codemirror/language';
import { c, cpp, java } from '@codemirror/legacy-modes/mode/clike';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { Editor, EditorContent, EditorOptions, Language } from './api.js';
import { THEME } from './editor-theme.js';
import { WRAPPING } from './wrapping.js';

const LANGUAGES: Record<Language, Extension> = {
  python: [pythonLanguage, indentUnit.of('    '), WRAPPING],
  javascript: [javascriptLanguage, indentUnit.of('  '), WRAPPING],
  typescript: [typescriptLanguage, indentUnit.of('  '), WRAPPING],
  java: [StreamLanguage.define(java), indentUnit.of('    '), WRAPPING],
  c: [StreamLanguage.define(c), indentUnit.of('    '), WRAPPING],
  cpp: [StreamLanguage.define(cpp), indentUnit.of('    '), WRAPPING],
  log: EditorView.lineWrapping,
};

const CURRENT = Decoration.line({ class: 'cm-current', attributes: { 'aria-current': 'true' } });
const BLAMED = Decoration.line({ class: 'cm-blamed' });
/**
 * The margin, in pixels, when a marked line is scrolled into view, so that nearby lines show too.
 */
const SCROLL_MARGIN = 40;
/** A timeout that is longer than any pause between two keystrokes. */
const DAY_MS = 86_400_000;

export class CodeEditor implements Editor {
  readonly #view: EditorView;
  readonly #marks = new Compartment();
  #shown?: EditorContent;
  /** The editor's text, exactly as it is in the store's state. */
  #text = '';
  #parent?: Element | null;

  constructor(private readonly options: EditorOptions) {
    this.#view = new EditorView({ root: options.root });
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  focus(): void {
    this.#view.focus();
  }

  show(content: EditorContent): void {
    const view = this.#view;
    const { text, language, current, blamed } = content;
    // Undo must not bring back another language's program.
    const isNew = text !== this.#text || language !== this.#shown?.language;
    if (isNew) view.setState(EditorState.create({ doc: text, extensions: this.#setUp(content) }));
    const isMarkedAlike =
      current === this.#shown?.current && `${blamed}` === `${this.#shown?.blamed}`;
    const isInPlace = this.#parent === view.dom.parentElement;
    [this.#shown, this.#text, this.#parent] = [content, text, view.dom.parentElement];
    if (!isNew && isMarkedAlike && isInPlace) return;

    const { doc } = view.state;
    view.dispatch({ effects: this.#marks.reconfigure(marksIn(doc, content)) });
    const line = current || blamed?.[0];
    if (line && line <= doc.lines) this.#reveal(doc.line(line).from);
    else if (isNew) view.scrollDOM.scrollTo(0, 0);
  }

  /** Scrolls only the editor. CodeMirror's `scrollIntoView` would scroll the host page too. */
  #reveal(position: number): void {
    this.#view.requestMeasure({
      key: this,
      read: (view) => view.lineBlockAt(Math.min(position, view.state.doc.length)),
      write({ top, bottom }, { scrollDOM }) {
        const margin = Math.min(SCROLL_MARGIN, scrollDOM.clientHeight / 3);
        const least = bottom + margin - scrollDOM.clientHeight;
        scrollDOM.scrollTop = Math.max(least, Math.min(scrollDOM.scrollTop, top - margin));
      },
    });
  }

  #setUp({ language, label, placeholder: hint }: EditorContent): Extension {
    const { maxLength, onChange, onTooLong, onRun } = this.options;
    const run = () => {
      onRun();
      return true;
    };
    return [
      LANGUAGES[language],
      THEME,
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      placeholder(hint),
      this.#marks.of([]),
      keymap.of([{ key: 'Mod-Enter', run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      // The tabindex lets the keyboard scroll it.
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.domEventObservers({
        // Avoid a keyboard trap: Tab moves the focus on until the user clicks or presses another
        // key. After that, Tab indents.
        focus: (_, view) => view.setTabFocusMode(DAY_MS),
        click: (_, view) => view.setTabFocusMode(false),
      }),
      // The mode handles dropped files itself.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= Math.max(maxLength, change.startState.doc.length))
          return change;
        queueMicrotask(onTooLong);
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        this.#text = state.doc.toString();
        onChange(
          this.#text,
          transactions.some((change) => change.isUserEvent('input.paste')),
        );
      }),
    ];
  }
}

function marksIn(
  doc: Text,
  { current = 0, blamed: [first, last] = [1, 0] }: EditorContent,
): Extension {
  const count = Math.max(Math.min(last, doc.lines) - first + 1, 0);
  const marked = [
    ...Array.from({ length: count }, (_, at) => [BLAMED, first + at] as const),
    [CURRENT, current] as const,
  ];
  const ranges = marked
    .filter(([, line]) => line >= 1 && line <= doc.lines)
    .map(([mark, line]) => mark.range(doc.line(line).from));
  return EditorView.decorations.of(Decoration.set(ranges, true));
}
