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

type SizeListener = (size: Size, element: Element) => void;

class OnResize extends AsyncDirective {
  #element?: Element;
  #listener?: SizeListener;
  #layout?: unknown;
  /** The latest size that was reported, as JSON. */
  #reported?: string;
  // A listener may change the layout. Inside the observer's callback, that would raise an error
  // event on the host page. jsdom has no ResizeObserver.
  readonly #observer =
    globalThis.ResizeObserver &&
    new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  #measure(): void {
    const element = this.#element;
    if (!element?.clientWidth) return;
    const em = Number.parseFloat(getComputedStyle(element).fontSize);
    const size = { width: element.clientWidth, height: element.clientHeight, em };
    if (JSON.stringify(size) === this.#reported) return;
    this.#reported = JSON.stringify(size);
    this.#listener?.(size, element);
  }

  render(_listener: SizeListener, _isUnknown: boolean, _layout?: unknown): unknown {
    return noChange;
  }

  override update(
    { element }: ElementPart,
    [listener, isUnknown, layout]: Parameters<this['render']>,
  ) {
    if (!this.#element && this.isConnected) this.#observer?.observe(element);
    if (!this.#element || isUnknown || layout !== this.#layout) {
      this.#reported = undefined;
      queueMicrotask(() => this.#measure());
    }
    [this.#element, this.#listener, this.#layout] = [element, listener, layout];
    return noChange;
  }

  override disconnected(): void {
    this.#observer?.disconnect();
  }

  override reconnected(): void {
    if (this.#element) this.#observer?.observe(this.#element);
  }
}

/**
 * Reports an element's size in the frame after it changes. It also does so straight after the first
 * render, and after one in which `isUnknown` is true or `layout` has changed.
 */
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
