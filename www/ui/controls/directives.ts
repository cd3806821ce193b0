import { noChange } from 'lit';
import { AsyncDirective, Directive, directive, type ElementPart } from 'lit/async-directive.js';

class AfterRender extends Directive {
  #dependencies?: readonly unknown[];

  render(_dependencies: readonly unknown[], _effect: (element: never) => void): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [dependencies, effect]: Parameters<this['render']>) {
    const isSame = this.#dependencies?.every((each, at) => each === dependencies[at]);
    this.#dependencies = dependencies;
    if (!isSame) queueMicrotask(() => effect(element as never));
    return noChange;
  }
}

/** Runs an effect that a template cannot express, such as scrolling, when a dependency changes. */
export const afterRender = directive(AfterRender);

export interface Size {
  width: number;
  height: number;
  /** The font size. All three are in CSS pixels. */
  em: number;
}

class OnResize extends AsyncDirective {
  #element?: Element;
  #listener?: (size: Size, element: Element) => void;
  // jsdom has no ResizeObserver.
  readonly #observer =
    globalThis.ResizeObserver &&
    new ResizeObserver(([entry]) => {
      if (!entry?.target.isConnected) return;
      const { width, height } = entry.contentRect;
      const em = Number.parseFloat(getComputedStyle(entry.target).fontSize);
      this.#listener?.({ width, height, em }, entry.target);
    });

  render(_listener: (size: Size, element: Element) => void, _isUnknown: boolean): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [listener, isUnknown]: Parameters<this['render']>) {
    this.#listener = listener;
    // Observing the element again makes the observer report its size again.
    if (isUnknown) this.#observer?.disconnect();
    if ((isUnknown || !this.#element) && this.isConnected) this.#observer?.observe(element);
    this.#element = element;
    return noChange;
  }

  override disconnected(): void {
    this.#observer?.disconnect();
  }

  override reconnected(): void {
    if (this.#element) this.#observer?.observe(this.#element);
  }
}

/** Reports an element's size when it changes, and on every render in which `isUnknown` is true. */
export const onResize = directive(OnResize);

class Throttled extends Directive {
  #changedAt = -Infinity;

  render(millis: number, content: () => unknown): unknown {
    if (performance.now() - this.#changedAt < millis) return noChange;
    this.#changedAt = performance.now();
    return content();
  }
}

/** Keeps its content for at least `millis` milliseconds. A later render brings it up to date. */
export const throttled = directive(Throttled);

class AfterPause extends AsyncDirective {
  #timer?: ReturnType<typeof setTimeout>;

  render(millis: number, content: () => unknown): unknown {
    clearTimeout(this.#timer);
    if (millis === 0) return content();
    this.#timer = setTimeout(() => this.setValue(content()), millis);
    return noChange;
  }
}

/** Debounces rendering: waits for `millis` without a new render. With 0, renders immediately. */
export const afterPause = directive(AfterPause);
