// What an author writes in HTML: the element's children, and links in the prose around it.

import type { Boards } from '../features/lessons/state.js';

interface Listener {
  /** The children may have changed. */
  onChildren(): void;
  onLink(board: string): void;
}

export class Authoring {
  #watching?: AbortController;

  constructor(
    private readonly element: Element,
    private readonly listener: Listener,
  ) {}

  get boards(): Boards {
    return this.#slotted('step').map((step) => step.getAttribute('data-board') ?? undefined);
  }

  get hasFallback(): boolean {
    return this.#slotted('').length > 0;
  }

  /**
   * Assigns slots manually, so that each step gets its own without changing the author's markup.
   */
  fillSlots(root: ParentNode): void {
    const steps = this.#slotted('step');
    // jsdom does not support manual slot assignment.
    root.querySelector<HTMLSlotElement>('[name=heading]')?.assign?.(...this.#slotted('heading'));
    root.querySelector<HTMLSlotElement>('slot:not([name])')?.assign?.(...this.#slotted(''));
    for (const [at, slot] of root.querySelectorAll<HTMLSlotElement>('[name=step]').entries())
      slot.assign?.(...steps.slice(at, at + 1));
  }

  watch(): void {
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const observer = new MutationObserver(() => this.listener.onChildren());
    const attributeFilter = ['slot', 'data-board', 'data-choice', 'data-feedback', 'data-square'];
    observer.observe(this.element, { childList: true, subtree: true, attributeFilter });
    const root = this.element.getRootNode();
    const onClick = (event: Event) => this.#onClick(event as MouseEvent);
    root.addEventListener('click', onClick, true);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      root.removeEventListener('click', onClick, true);
    });
    this.listener.onChildren();
  }

  stop(): void {
    this.#watching?.abort();
  }

  #slotted(name: string): Element[] {
    return [...this.element.children].filter(({ slot }) => slot === name);
  }

  /**
   * Whether a link controls this element. A link controls the board that its `href` names, or else
   * the board that contains or precedes it.
   */
  #isOurs(link: Element): boolean {
    const { element } = this;
    const [, id] = link.getAttribute('href')?.split('#') ?? [];
    if (id) return [element.id, encodeURI(element.id)].includes(id);
    const boards = [...(element.getRootNode() as ParentNode).querySelectorAll(element.localName)];
    const isBefore = (board: Element) =>
      board.compareDocumentPosition(link) & Node.DOCUMENT_POSITION_FOLLOWING;
    return element === (boards.findLast(isBefore) ?? boards[0]);
  }

  #onClick(event: MouseEvent): void {
    const { element } = this;
    const link = (event.target as Element).closest?.(':is(a, button)[data-board]');
    if (!link || !this.#isOurs(link) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Do not change the URL, because a slide deck or a router would react to the new hash.
    event.preventDefault();
    this.listener.onLink(link.getAttribute('data-board') ?? '');
    element.scrollIntoView?.({ block: 'nearest' });
  }
}
