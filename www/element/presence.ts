/** Tracks whether an element is on screen or being printed, and the user's display preferences. */
export class Presence {
  isPrinting = false;
  #isIntersecting?: boolean;
  #watching?: AbortController;
  // Other people test their pages in jsdom, which has no media queries and no observers.
  readonly #darkScheme = globalThis.matchMedia?.('(prefers-color-scheme: dark)');
  readonly #reducedMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  readonly #noMouse = globalThis.matchMedia?.('(any-hover: none) and (pointer: coarse)');

  constructor(
    private readonly element: Element,
    private readonly onChange: () => void,
  ) {}

  /**
   * Whether the page around the element has light text. That is true however the page sets its dark
   * theme: with `color-scheme`, a media query or a class.
   */
  get isOnDarkPage(): boolean {
    // The color is written as `color(srgb 0.9 0.9 1)`.
    const channels = getComputedStyle(this.element)
      .getPropertyValue('column-rule-color')
      .split(/[ )]/);
    const [, red = 0, green = 0, blue = 0] = channels.map(Number);
    return 0.3 * red + 0.6 * green + 0.1 * blue > 0.5;
  }

  get prefersReducedMotion(): boolean {
    return this.#reducedMotion?.matches;
  }

  get isTouch(): boolean {
    return this.#noMouse?.matches;
  }

  get isOnScreen(): boolean {
    if (this.#isIntersecting !== undefined) return this.#isIntersecting;
    // The observer's first report comes after the first frame, which should not be blank.
    const { top, bottom } = this.element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  watch(): void {
    if (!globalThis.IntersectionObserver || !this.#darkScheme) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const observer = new IntersectionObserver((entries) => {
      this.#isIntersecting = entries.at(-1)?.isIntersecting;
      this.onChange();
    });
    observer.observe(this.element);
    signal.addEventListener('abort', () => observer.disconnect());
    for (const query of [this.#darkScheme, this.#reducedMotion, this.#noMouse])
      query.addEventListener('change', this.onChange, { signal });
    this.element.addEventListener('fullscreenchange', this.onChange, { signal });

    const setPrinting = (isPrinting: boolean) => {
      this.isPrinting = isPrinting;
      this.onChange();
    };
    addEventListener('beforeprint', () => setPrinting(true), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    matchMedia('print').addEventListener('change', ({ matches }) => setPrinting(matches), {
      signal,
    });
  }

  stop(): void {
    this.#watching?.abort();
    this.#isIntersecting = undefined;
  }
}
