// Chooses an element's language, and loads the script with its translation.

import { addressOf, loadScript } from '../engine/add-ons.js';
import { missingScript, onCatalogue, wordsFor } from '../locales/catalogues.js';
import { english } from '../locales/index.js';
import { type Message, message, type Words } from '../locales/words.js';

/** The scripts that are being loaded, shared by all elements. */
const loads = new Map<string, Promise<void>>();

export class Language {
  words: Words = english;
  /** Resolves when the pending script has loaded or failed. */
  loading?: Promise<void>;
  /** The language requested by the element's own `lang` or by the page. No other is downloaded. */
  #asked?: string;
  #watching?: AbortController;

  constructor(
    private readonly element: Element,
    private readonly onChange: () => void,
    private readonly onProblem: (problem: Message) => void,
  ) {}

  ask(tag: string | undefined): void {
    if (tag === this.#asked) return;
    this.#asked = tag;
    this.#load();
  }

  retry(): void {
    if (!this.loading) this.#load();
  }

  #load(): void {
    const tag = this.#asked;
    const script = tag && missingScript(tag);
    this.loading = script ? this.#fetch(tag, script) : undefined;
    this.#choose();
  }

  watch(): void {
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const follow = () => this.#choose();
    onCatalogue(follow, signal);
    const observer = new MutationObserver(follow);
    for (const root of new Set([this.element.ownerDocument, this.element.getRootNode()]))
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => observer.disconnect());
    follow();
  }

  stop(): void {
    this.#watching?.abort();
  }

  /** Updates `words`. While a script is loading, the current language is kept. */
  #choose(): void {
    const words = this.loading ? this.words : wordsFor(this.#asked ?? inheritedBy(this.element));
    if (words === this.words) return;
    this.words = words;
    this.onChange();
  }

  async #fetch(tag: string, script: string): Promise<void> {
    const isLoaded = () => !missingScript(tag);
    if (!loads.has(script)) loads.set(script, loadScript(script, isLoaded));
    await loads.get(script);
    loads.delete(script);
    if (tag !== this.#asked) return;
    this.loading = undefined;
    this.#choose();
    if (isLoaded()) this.onChange();
    else this.onProblem(message('language-missing', { file: script, address: addressOf(script) }));
  }
}

/** Returns the `lang` of the nearest ancestor that has one, crossing shadow roots. */
function inheritedBy(element: Element): string {
  const own = element.parentElement?.closest('[lang]')?.getAttribute('lang');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  // A detached `<a>` element is its own root, and its `host` is a string.
  if (typeof own === 'string' || typeof host !== 'object') return own ?? '';
  return host.getAttribute('lang') ?? inheritedBy(host);
}
