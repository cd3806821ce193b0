// What a mode draws with, and what it draws. core/mode.ts has the half without a DOM.

import type { LitElement, nothing, TemplateResult } from 'lit';
import type { Codec } from '../core/codec.js';
import type { Action, ModeLogic, Model } from '../core/mode.js';
import type { Labels } from '../core/options.js';
import type { Slice, SnippetKind, State } from '../core/state.js';
import type { Square } from '../engine/types.js';
import type { Message, Words } from '../locales/words.js';
import type { BoardCanvas } from './board-canvas.js';
import type { NamedFile } from './files.js';
import type { Tree, TreeNode } from './tree-source.js';

export type Optional = TemplateResult | typeof nothing;

/** One element, as its templates see it. `state` and `model` are always the latest. */
export interface View<M extends Model = Model> {
  readonly state: State;
  readonly model: M;
  /** The mode on show. */
  readonly mode: Mode;
  readonly modes: Readonly<Record<string, Mode>>;
  readonly codec: Codec;
  readonly words: Words;
  readonly say: Words['say'];
  readonly isFetchingLanguage: boolean;
  readonly host: LitElement;
  readonly canvas: BoardCanvas;
  /** Those of the board on show. */
  readonly labels: Labels;
  readonly isDark: boolean;
  readonly isPrinting: boolean;
  /** There is no mouse, and so probably no keyboard. */
  readonly isTouch: boolean;
  /** False for `autoplay` too, where the user prefers reduced motion. */
  readonly isPlaying: boolean;
  /** A page's first frame has only the board, so that it need not wait for words and cards. */
  readonly isBoardOnly: boolean;
  /** Whether it is the page's own element, which fills the window and survives a reload. */
  readonly isPage: boolean;
  /** Only a page that is not embedded has one. */
  readonly sharer: Sharer | undefined;
  /** Fetches the language again, if its download has failed. */
  retryLanguage(): void;
  dispatch(...actions: Action[]): void;
  /** As `dispatch`, for something that the user does in place of watching. Playing stops. */
  act(...actions: Action[]): void;
}

export type Template<M extends Model = Model> = (view: View<M>) => TemplateResult;

export interface Card<M extends Model = Model> {
  /** Kept in the slice while its tab is open. */
  name: string;
  /** On its tab. */
  title: Message;
  /** In em: what it needs to be easy to read. */
  height: number;
  /** A word of `show` that is on while its tab is open. */
  word?: string;
  render: Template<M>;
}

/** A line of the list of keys. */
export type KeyHelp = [keys: (string | Message)[], meaning: Message];

export interface ModeView<M extends Model = Model> {
  title: Message;
  styles: string[];
  keyHelp(model: M): KeyHelp[];
  /** The arrow keys move over the squares wherever the focus is. */
  arrowsChooseSquares?(model: M): boolean;
  /** It shows cards whatever `panels` says. */
  hasFixedCards?: boolean;
  /** The board's size is not chosen in the header. */
  hasOwnSize?: boolean;

  /** What is to be read first. On a phone it is above the board. */
  lead?(view: View<M>): Template<M> | undefined;
  /** What lies over the board. */
  overlay?(view: View<M>): Optional;
  /** The words under the board. */
  caption(view: View<M>): TemplateResult;
  /** The row of buttons that move. */
  bar(view: View<M>): TemplateResult;
  /** Those that should stay on show come first. */
  cards(view: View<M>): Card<M>[];
  /** For the live region. */
  spoken(view: View<M>): string;
  hasLongCaption?(model: M): boolean;
  /** Its sentence answers what the user has just done, so an author's caption gives way. */
  isReplying?(model: M): boolean;
  /** Why a step is not shown. */
  explainMiss?(model: M, step: number): Message;
  /** A section of its own in the Export dialog. */
  exports?(view: View<M>): Optional;
  /** For the Export dialog. */
  tree?(view: View<M>): Tree<TreeNode> | undefined;
  /** A sheet that can be printed in place of the board. */
  sheet?(view: View<M>): Template<M> | undefined;
  /** On the button that prints it. */
  sheetName?: Message;

  /** For a user who comes to it by its tab. */
  welcome?: Action;
  pointAt?(view: View<M>, square: Square | undefined): void;
  tap?(view: View<M>, square: Square): void;
  /** A right click, or on some touch screens a long press. */
  secondaryTap?(view: View<M>, square: Square): void;
  drag?: Drag<M>;
  /** Says whether it has used the key. */
  onKey?(view: View<M>, event: KeyboardEvent): boolean;
  /** Takes dropped files. Those in a folder are named by their paths. */
  onFiles?(view: View<M>, files: NamedFile[]): void;
  /** Takes text that was pasted outside any box. */
  onPaste?(view: View<M>, text: string): void;
}

/** A mode's way of letting queens be dragged. */
export interface Drag<M extends Model> {
  canTake(model: M, square: Square): boolean;
  isHolding(model: M): boolean;
  /** For an attempt to drag what cannot be taken. */
  refuse(model: M, from: Square): Action | undefined;
  /** Off the board there is no `over`. */
  carry(from: Square, over: Square | undefined, model: M): Action;
  drop(model: M): Action;
  putBack: Action;
}

export type Mode = ModeLogic & ModeView;

/** Joins a mode's halves. The store only ever hands a mode its own slice and model. */
export function defineMode<S extends Slice, M extends Model>(
  logic: ModeLogic<S, M>,
  view: ModeView<M>,
): Mode {
  return { ...logic, ...view } as unknown as Mode;
}

/** The ways to pass on what is on screen. Only the page knows its address, so it makes them. */
export type Sharer = (request: {
  keys: ReadonlyMap<string, string>;
  /** The keys of the board alone, for a `data-board`. */
  board: ReadonlyMap<string, string>;
  panels: string;
  isWide: boolean;
  lang: string;
  title: string;
  /** Stands where an author's own words go. */
  placeholder: string;
}) => Snippets;

export interface Snippets extends Record<SnippetKind, string> {
  preview: { src: string; width: number; height: number };
  isLocal: boolean;
  /** Whether the page has the script as a file that others can load. */
  hasScript: boolean;
}
