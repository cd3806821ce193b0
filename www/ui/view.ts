// What the shell needs from a mode or a feature, and what it gives them. store/mode.ts describes
// the half that has no DOM.

import type { LitElement, nothing, TemplateResult } from 'lit';
import type { Codec } from '../attributes/codec.js';
import type { Language } from '../debugger/api.js';
import type { DownloadFailure, Lazy } from '../engine/lazy.js';
import type { Diagnosis, Square } from '../engine/types.js';
import type { Task } from '../engine/wasm/types.js';
import type { Message, Words } from '../locales/words.js';
import type {
  Action,
  Derived,
  FeatureLogic,
  FeatureSpec,
  Invitation,
  ModeLogic,
  Model,
  ModeSpec,
  Navigation,
} from '../store/mode.js';
import type { Labels } from '../store/options.js';
import type { Slice, State } from '../store/state.js';
import type { BoardCanvas } from './board/canvas.js';
import type { NamedFile } from './controls/files.js';
import type { Icon } from './controls/icons.js';

/** One element, as its templates see it. `state` and `model` are always the latest ones. */
export interface View<M extends Model = Model> {
  readonly state: State;
  readonly model: M;
  /** What the feature of the open dialog has derived. */
  readonly dialogModel: Derived | undefined;
  /** The view of the current mode, or a placeholder while that is being downloaded. */
  readonly mode: ModeView;
  readonly modes: Readonly<Record<string, Mode>>;
  readonly features: Readonly<Record<string, Feature>>;
  readonly guide: Guide | undefined;
  readonly downloads: Downloads;
  readonly codec: Codec;
  readonly words: Words;
  readonly say: Words['say'];
  readonly isFetchingLanguage: boolean;
  readonly host: LitElement;
  readonly canvas: BoardCanvas;
  /** The labels of the current board. */
  readonly labels: Labels;
  readonly isDark: boolean;
  readonly isPrinting: boolean;
  /** There is no mouse, and therefore probably no keyboard. */
  readonly isTouch: boolean;
  /** It is false during `autoplay` if the user prefers reduced motion. */
  readonly isPlaying: boolean;
  /** The page shows only the board while its translation loads, so that English does not flash. */
  readonly isBoardOnly: boolean;
  /** A page's first frame leaves out the cards and the hidden grid, so the board works sooner. */
  readonly isFirstFrame: boolean;
  /** Whether this is the page's own element, which fills the window and survives a reload. */
  readonly isPage: boolean;
  /** Defined only on the page, and not when the page is embedded. */
  readonly site: Site | undefined;
  /** Fetches the language again, if its download has failed. */
  retryLanguage(): void;
  dispatch(...actions: Action[]): void;
  /** Like `dispatch`, but first stops playback. Use it for most of what the user does. */
  act(...actions: Action[]): void;
}

/** The parts of the program that an element is waiting for. */
export interface Downloads {
  failureOf(part: Lazy<unknown>): DownloadFailure | undefined;
  retry(): void;
}

export interface Site {
  /** Returns the URL of this page with these keys. */
  addressOf(keys: ReadonlyMap<string, string>, isEmbedded: boolean): URL;
  /** Returns the URL of one of the site's files. Undefined if the site is a single file. */
  fileAddress(name: string): string | undefined;
}

export type Optional = TemplateResult | typeof nothing;

export type Template<M extends Model = Model> = (view: View<M>) => TemplateResult;

export interface Card<M extends Model = Model> {
  /** The card's ID, which is stored in the slice while its tab is open. */
  name: string;
  /** The label of the card's tab. */
  title: Message;
  /** The height that the card needs to be easy to read, in em. */
  height: number;
  /** The card, such as a toolbar, never goes into a tab. Such cards must come first. */
  staysVisible?: boolean;
  render: Template<M>;
}

/** An entry in the list of keyboard shortcuts. */
export type KeyHelp = [keys: (string | Message)[], meaning: Message];

export interface GradedProgram {
  program: string;
  language: Language;
  task: Task;
}

export interface ModeView<M extends Model = Model> {
  /** Style sheets that apply while the mode is open. */
  styles: string[];
  /** Returns the introductory content, which is read first. On a phone it is above the board. */
  lead?(view: View<M>): Template<M> | undefined;
  /** Replaces the standard board. */
  board?(view: View<M>): TemplateResult;
  /** The text under the board. */
  caption(view: View<M>): TemplateResult;
  /** The row of buttons under the caption. */
  bar(view: View<M>): TemplateResult;
  /** The cards that should always be visible come first. */
  cards(view: View<M>): Card<M>[];
  /** The label of the button that shows the mode's other controls. See store/disclosure.ts. */
  disclosure?: Message;
  /** Whether the board is only a placeholder so far. A phone then starts with the cards. */
  isAwaitingInput?(model: M): boolean;
  /** The text for screen readers' live region. */
  spoken(view: View<M>): string;
  hasLongCaption?(model: M): boolean;
  /** Whether the caption answers the user's latest action, and so replaces an author's caption. */
  isReplying?(model: M): boolean;
  /** Explains why a step cannot be shown. */
  explainMiss?(model: M, step: number): Message;
  /** A sheet that is printed in place of the board, and the label of the button that prints it. */
  sheet?(view: View<M>): { name: Message; render: Template<M> } | undefined;

  /** Replaces what the size picker does. `null` hides the picker. */
  resize?: ((n: number) => Action) | null;
  /** Runs when the user opens the mode by its tab. */
  welcome?: Action;
  keyHelp(model: M): KeyHelp[];
  /** Whether the arrow keys move over the squares, wherever the focus is. */
  arrowsChooseSquares?(model: M): boolean;
  pointAt?(view: View<M>, square: Square | undefined): void;
  tap?(view: View<M>, square: Square): void;
  drag?: Drag<M>;
  /** Returns whether it has handled the key. */
  onKey?(view: View<M>, event: KeyboardEvent): boolean;
  /** Takes dropped files. A file in a folder is named by its path. */
  onFiles?(view: View<M>, files: NamedFile[]): void;
  /** Text that the mode could not make sense of. It follows the user to the tab's other mode. */
  doubtfulText?(model: M): string | undefined;
  /** Takes text that was pasted outside any text box. */
  onPaste?(view: View<M>, text: string): void;
  /** Runs a program that the tab's other mode has graded. */
  onProgram?(view: View<M>, program: GradedProgram): void;
  /** Implements the element's public `run()` method. */
  run?(view: View<M>): Promise<Diagnosis>;
}

/** A mode's way of letting queens be dragged. */
export interface Drag<M extends Model> {
  canTake(model: M, square: Square): boolean;
  isHolding(model: M): boolean;
  /** Returns the action for an attempt to drag something that cannot be moved. */
  refuse(model: M, from: Square): Action | undefined;
  /** Returns the action for a drag move. `over` is undefined when the pointer is off the board. */
  carry(from: Square, over: Square | undefined, model: M): Action;
  drop(model: M): Action;
  putBack: Action;
}

export type ModeCode = ModeLogic & ModeView;

/** An entry of the mode registry. */
export type Mode = ModeSpec & { code: Lazy<ModeCode> };

/** Erases a mode's own types. The store only ever gives a mode its own slice and model. */
export const modeCode = <S extends Slice, M extends Model>(
  derive: ModeLogic<S, M>['derive'],
  view: ModeView<M>,
): ModeCode => ({ derive, ...view }) as unknown as ModeCode;

export const defineMode = <S extends Slice>(spec: ModeSpec<S>, code: Lazy<ModeCode>): Mode =>
  ({ ...spec, code }) as unknown as Mode;

/** An entry of the feature registry: a button in the header, and the dialog that it opens. */
export interface Feature extends FeatureSpec {
  title: Message;
  icon: Icon;
  /** The header shows it by name: always, or only if it is wide. The rest go into a menu. */
  prominence?: 'always' | 'if-wide';
  /** A button on the first screen. */
  invitation?: Invitation & { open(view: View): Action };
  isOffered(view: View): boolean;
  /** Runs when the button opens the dialog. */
  onOpen?: Action;
  /** Returns a guide while the feature leads the reader through several boards. */
  guide?(view: View, code: Lazy<FeatureCode>): Guide | undefined;
  code: Lazy<FeatureCode>;
}

export interface FeatureCode extends FeatureLogic {
  styles: string[];
  dialog(view: View): Optional;
}

/** Text beside the board, with its own Back and Next. */
export interface Guide {
  /** The feature's code, which must be downloaded before the guide can be shown. */
  code: Lazy<FeatureCode>;
  /** What a clicker, `next()` and `previous()` move through while there is a guide. */
  navigation: Navigation;
  /** Goes into the header. */
  heading(view: View): Optional;
  card(view: View): Optional;
  /** Returns whether it has taken the tap, which the mode then does not get. */
  tap?(view: View, square: Square): boolean;
  /** Changes what the board shows. It must not read `view.model`. */
  adjust?(view: View, model: Model): Model;
}
