// What the page and its element know of each other. They are separate scripts, so the page leaves
// itself on the document under a symbol. None of this is public.

import type { Saved } from '../core/saving.js';
import type { DialogName, State } from '../core/state.js';
import type { Sharer } from '../ui/view.js';

export const PAGE: unique symbol = Symbol.for('n-queens page');

/** The part of the state that makes a history entry. */
export interface Screen {
  mode: string;
  dialog?: DialogName;
  /** One of ours. Its steps are no entries, even where they change the mode. */
  lesson?: { name: string; step: number };
}

/** What the page keeps from one visit to the next. */
export type Memory = Pick<State, 'chosenLang' | 'wins'>;

export interface PageElement {
  /** The names of all the attributes. */
  readonly keyNames: string[];
  readonly screen: Screen;
  memory: Memory;
  /** The language on show, and the page's title in it. */
  readonly speech: { lang: string; title: string };
  /** The keys that reopen what is on show. */
  link(): Map<string, string>;
  canRestore(saved: Saved): boolean;
  /** Opens a link, over what was saved before a reload if there is any. */
  open(saved: Saved | undefined, keys: ReadonlyMap<string, string> | undefined): void;
  show(screen: Screen): void;
  save(): Saved;
  onPaste(event: ClipboardEvent): void;
}

export interface Page {
  /** Comes before the element's first render. */
  start(element: PageElement): void;
  onChange(): void;
  readonly sharer: Sharer | undefined;
  /** For a link that names none, in order of preference. */
  readonly languages: readonly string[];
}
