// What the page and its element know of each other. They are separate scripts, so the page leaves
// itself on the document under a symbol. None of this is public.

import type { SavedByAnyRelease } from '../attributes/migrations.js';
import type { Saved } from '../attributes/saving.js';
import type { Memory } from '../store/state.js';
import type { Site } from '../ui/view.js';

export const PAGE: unique symbol = Symbol.for('n-queens page');

/** The part of the state that makes a history entry. */
export interface Screen {
  mode: string;
  dialog?: string;
  /** One of ours. Its steps are no entries, even where they change the mode. */
  lesson?: { name: string; step: number };
}

export interface PageElement {
  /** The names of all the attributes. */
  readonly keyNames: string[];
  readonly screen: Screen;
  memory: Memory | undefined;
  /** The language on show, and the page's title in it. */
  readonly speech: { lang: string; title: string };
  /** The keys that reopen what is on show. */
  link(): Map<string, string>;
  canRestore(saved: SavedByAnyRelease): boolean;
  /** Opens a link, over what was saved before a reload if there is any. */
  open(saved: SavedByAnyRelease | undefined, keys: ReadonlyMap<string, string> | undefined): void;
  show(screen: Screen): void;
  save(): Saved;
  onPaste(event: ClipboardEvent): void;
}

export interface Page {
  /** Comes before the element's first render. */
  start(element: PageElement): void;
  onChange(): void;
  readonly site: Site | undefined;
  /** For a link that names none, in order of preference. */
  readonly languages: readonly string[];
}
