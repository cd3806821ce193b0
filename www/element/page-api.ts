// The private interface between the page and its element. They are separate scripts, so the page
// stores itself on the document under a symbol.

import type { SavedByAnyRelease } from '../attributes/migrations.js';
import type { Saved } from '../attributes/saving.js';
import type { Memory } from '../store/state.js';
import type { Site } from '../ui/view.js';

export const PAGE: unique symbol = Symbol.for('n-queens page');

/** The part of the state that makes a history entry. */
export interface Screen {
  mode: string;
  dialog?: string;
  /** A built-in lesson. Its steps do not create history entries, even if they change the mode. */
  lesson?: { name: string; step: number };
}

export interface PageElement {
  /** The names of all the attributes. */
  readonly keyNames: string[];
  readonly screen: Screen;
  memory: Memory | undefined;
  /** The current language, and the page's title in that language. */
  readonly speech: { lang: string; title: string };
  /** Returns the link keys that reopen the current view. */
  link(): Map<string, string>;
  canRestore(saved: SavedByAnyRelease): boolean;
  /** Restores the state that was saved before a reload, if any, and then opens the link, if any. */
  open(saved: SavedByAnyRelease | undefined, keys: ReadonlyMap<string, string> | undefined): void;
  show(screen: Screen): void;
  save(): Saved;
  onPaste(event: ClipboardEvent): void;
}

export interface Page {
  /** Called before the element's first render. */
  start(element: PageElement): void;
  onChange(): void;
  readonly site: Site | undefined;
  /** The languages to use if the link names none, in order of preference. */
  readonly languages: readonly string[];
}
