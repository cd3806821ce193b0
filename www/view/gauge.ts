/** Keeps track of the size of the element that a selector finds, in CSS pixels. */
export class Gauge {
  width = 0;
  height = 0;
  em = 16;
  element?: HTMLElement;
  readonly #observer: ResizeObserver;

  constructor(
    private readonly selector: string,
    onResize: () => void,
  ) {
    this.#observer = new ResizeObserver(([entry]) => {
      if (!entry?.target.isConnected) return;
      ({ width: this.width, height: this.height } = entry.contentRect);
      this.em = Number.parseFloat(getComputedStyle(entry.target).fontSize);
      onResize();
    });
  }

  watch(root: ParentNode): void {
    const element = root.querySelector<HTMLElement>(this.selector) ?? undefined;
    if (element === this.element) return;
    this.stop();
    this.element = element;
    if (element) this.#observer.observe(element);
  }

  stop(): void {
    this.#observer.disconnect();
    this.element = undefined;
  }
}
