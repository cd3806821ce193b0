import { LitElement } from 'lit';
import { codec } from './codec.js';
import type { Properties } from './properties.js';

/** @internal The method by which a subclass brings the attributes up to date before one is read. */
export const BEFORE_READ: unique symbol = Symbol();

/**
 * Gives each attribute a property that reads and writes it synchronously. Lit's own properties are
 * reflected only at the next render, but scripts rely on `el.solution = -1; el.solution`.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block defines the properties.
export class ReflectingElement extends LitElement {
  static {
    for (const [name, type] of codec.types) {
      Object.defineProperty(ReflectingElement.prototype, name, {
        configurable: true,
        get(this: ReflectingElement) {
          this[BEFORE_READ]();
          const text = this.getAttribute(name) ?? undefined;
          const { property } = (name !== 'mode' && codec.typeIn(this.mode, name)) || type;
          return property ? property(text) : (text ?? '');
        },
        set(this: ReflectingElement, value: unknown) {
          const text = Array.isArray(value) ? value.join(' ') : String(value ?? '');
          if (type.isFlag) this.toggleAttribute(name, value === '' || Boolean(value));
          else if (text) this.setAttribute(name, text);
          else this.removeAttribute(name);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the styles of the class that asks.
    return [...super.observedAttributes, ...codec.types.keys()];
  }

  override connectedCallback(): void {
    // A value that was assigned before the element was defined hides the accessor.
    for (const name of [...codec.types.keys()].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    super.connectedCallback();
  }

  /** @internal */
  [BEFORE_READ](): void {}
}

export interface ReflectingElement extends Properties {}
