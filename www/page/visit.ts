// Manages the browser's history. Opening a mode, a lesson or a dialog adds an entry. Stepping only
// replaces the URL.

import type { PageElement, Screen } from '../element/page-api.js';
import { addressWith, isEmbed, keysOf } from './link.js';
import { load, store } from './storage.js';
import { throttled } from './throttle.js';

const VERSION = 2;

/** `history.state`. Entries with the same `visit` stem from one opened link. */
interface Entry extends Screen {
  version: typeof VERSION;
  visit: number;
}

/** Version 1 kept only Check's text, and had no version. */
interface FirstEntry {
  version?: undefined;
  answer?: string;
}

const currentEntry = (): Entry | FirstEntry => history.state ?? {};
const isSameScreen = (one: Screen, other: Screen): boolean =>
  one.dialog === other.dialog &&
  (one.lesson || other.lesson ? one.lesson?.name === other.lesson?.name : one.mode === other.mode);

/** Ignores errors from history calls, which throw in sandboxed frames and above Safari's limit. */
function attempt(call: () => void): void {
  try {
    call();
  } catch {}
}

export class Visit {
  #id = Math.random();
  /** The screen that the current history entry represents. The entry's URL may lag behind. */
  #screen: Screen;
  #keys: Map<string, string>;
  /** True while a history entry is being applied to the element, whose changes are not recorded. */
  #isFollowing = false;
  /** True while `history.back()` is leaving the entry of a closed dialog. */
  #isGoingBack = false;
  readonly #rewriteSoon = throttled(() => this.#isGoingBack || this.#write('replaceState'));

  constructor(private readonly element: PageElement) {
    const entry = currentEntry();
    if (entry.version === VERSION) this.#id = entry.visit;
    const stored = load(this.#id);
    const keys = keysOf(location);
    if (!entry.version && entry.answer && !keys.get('answer')) keys.set('answer', entry.answer);
    const isUnchanged = stored?.address === location.href && element.canRestore(stored.saved);
    element.open(stored?.saved, isUnchanged ? undefined : keys);
    if (entry.version === VERSION && entry.dialog)
      element.show({ ...element.screen, dialog: entry.dialog });
    this.#screen = element.screen;
    this.#keys = element.link();
    document.documentElement.classList.toggle('embed', isEmbed(location));

    addEventListener('popstate', () => this.#onTraversal());
    addEventListener('pagehide', () => this.#store());
    // A phone may discard a tab in the background without any further event.
    document.addEventListener('visibilitychange', () => document.hidden && this.#store());
  }

  onChange(): void {
    if (this.#isFollowing || this.#isGoingBack) return;
    const [screen, keys] = [this.element.screen, this.element.link()];
    const isNewScreen = !isSameScreen(screen, this.#screen);
    if (!isNewScreen && `${[...keys]}` === `${[...this.#keys]}`) return;

    // An iframe adds no entries, because they would interfere with the host page's Back button.
    const hasEntries = isNewScreen && window === window.top;
    if (hasEntries && this.#screen.dialog && (currentEntry() as Entry).dialog) {
      this.#isGoingBack = true;
      history.back();
      return;
    }
    if (hasEntries) this.#write('replaceState');
    [this.#screen, this.#keys] = [screen, keys];
    if (hasEntries) this.#write('pushState');
    else this.#rewriteSoon();
  }

  #onTraversal(): void {
    const { element } = this;
    const entry = currentEntry();
    const isOurs = entry.version === VERSION && entry.visit === this.#id;
    const wasGoingBack = this.#isGoingBack;
    this.#isGoingBack = false;

    this.#isFollowing = true;
    if (!isOurs) {
      this.#id = entry.version === VERSION ? entry.visit : Math.random();
      document.documentElement.classList.toggle('embed', isEmbed(location));
      element.open(undefined, keysOf(location));
    }
    if (entry.version === VERSION && !wasGoingBack) element.show(entry);
    this.#isFollowing = false;

    this.#screen = isOurs
      ? { mode: entry.mode, dialog: entry.dialog, lesson: entry.lesson }
      : element.screen;
    // Opening a link does not rewrite it. The URL changes only when the state does.
    this.#keys = isOurs ? keysOf(location) : element.link();
    this.onChange();
  }

  #write(method: 'pushState' | 'replaceState'): void {
    const entry: Entry = { version: VERSION, visit: this.#id, ...this.#screen };
    attempt(() =>
      history[method](entry, '', addressWith(this.#keys, this.element.keyNames, isEmbed(location))),
    );
  }

  #store(): void {
    // An iframe's state can only be found again if its history entry has the visit's id.
    if (window === window.top || currentEntry().version === VERSION)
      store(this.#id, { address: location.href, saved: this.element.save() });
  }
}
