// Keeps an element's attributes and its state in sync, in both directions.

import { MAX_LINKED_CHARACTERS } from '../attributes/codec.js';
import { applyAttributes } from '../features/lessons/steps.js';
import { sequence } from '../store/actions.js';
import type { AttributeText } from '../store/attribute.js';
import type { Action } from '../store/mode.js';
import type { State } from '../store/state.js';
import type { Store } from '../store/store.js';
import { codec } from './codec.js';

export class Attributes {
  /**
   * The attributes that a script has set synchronously, and the state before the first of them.
   * Each change reapplies them all, so `solution = 5; n = 10` means the fifth solution of ten
   * queens, in either order.
   */
  #batch?: { before: State; given: Map<string, AttributeText>; after?: State };
  /** Each attribute's encoded value at the time when it was last synced with the state. */
  readonly #agreed = new Map<string, AttributeText>();
  #isReflecting = false;

  constructor(private readonly element: Element) {}

  /** Whether the element is writing an attribute itself. */
  get isReflecting(): boolean {
    return this.#isReflecting;
  }

  /** Decodes all the attributes that the element has. */
  decodeAll(state: State): Action {
    const names = [...codec.types.keys()].filter((name) => this.element.hasAttribute(name));
    return this.#decode(state, names);
  }

  decodeChange(state: State, name: string): Action {
    const dependents = [...codec.types].filter(([, type]) => name === 'n' && type.dependsOnSize);
    return this.#decode(state, [name, ...dependents.map(([each]) => each)]);
  }

  /** Records the state that the batch produced. Any other change of state ends the batch. */
  noteOutcome(state: State): void {
    if (this.#batch) this.#batch.after = state;
  }

  /** Rewrites the attributes that no longer match the state. The others keep their spelling. */
  reflect({ state, model }: Store): void {
    this.#isReflecting = true;
    for (const name of codec.types.keys()) {
      const text = codec.encode(state, name);
      if (this.#agreed.has(name) && this.#agreed.get(name) === text) continue;
      if (model.player?.isBehind && codec.isPosition(state, name)) continue;
      this.#agreed.set(name, text);
      if (codec.agrees(state, name, this.#text(name))) continue;
      if (text === undefined || text.length > MAX_LINKED_CHARACTERS)
        this.element.removeAttribute(name);
      else this.element.setAttribute(name, text);
    }
    this.#isReflecting = false;
  }

  #text(name: string): AttributeText {
    return this.element.getAttribute(name) ?? undefined;
  }

  #decode(state: State, names: string[]): Action {
    if (this.#batch?.after !== state) {
      this.#batch = { before: state, given: new Map() };
      queueMicrotask(() => {
        this.#batch = undefined;
      });
    }
    const { before, given } = this.#batch;
    for (const [at, name] of names.entries()) {
      // The first name is the attribute that has just been set. For the others, a value that the
      // script set wins over a reflected one.
      if (at === 0 || !given.has(name)) given.set(name, this.#text(name));
      this.#agreed.delete(name);
    }
    return sequence(() => before, applyAttributes(codec, given));
  }
}
