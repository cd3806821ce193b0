import { html, type TemplateResult } from 'lit';
import type { Diagnosis, Square } from '../engine/types.js';
import { wordsFor } from '../locales/catalogues.js';
import { english } from '../locales/index.js';
import { app, startFailure } from '../ui/shell/app.js';
import { keepKeystrokes, navigationOf, onKey, onPaste } from '../ui/shell/keys.js';
import { adoptStyles } from '../ui/shell/styles.js';
import { repairTranslatedText } from '../ui/shell/translated.js';
import { Controller } from './controller.js';
import { canRun, downloadEngine, hasEngineDownloadFailed, whyNoEngine } from './engine.js';
import { BEFORE_READ, ReflectingElement } from './reflecting-element.js';

/**
 * `<n-queens>`: a chessboard that steps through an N-Queens puzzle's solutions or the search for
 * them, lets people play, and checks their answers and their programs.
 *
 * @fires change - The current board has changed.
 * @fires {CustomEvent} result - The reader has finished a lesson or a prediction.
 * @slot - Fallback content, such as a picture, which is shown until the board is ready.
 * @slot heading - A title, at the start of the header.
 * @slot step - A step of a lesson, whose `data-board` describes the board in link syntax.
 * @csspart header - The bar with the mode tabs, or else the size picker, and the buttons.
 * @csspart board - The box around the canvas.
 * @csspart controls - The caption and the buttons under the board.
 * @csspart panels - The column of cards.
 * @cssprop --nq-light-square - The light squares.
 * @cssprop --nq-dark-square - The dark squares.
 * @cssprop --nq-queen - The queens.
 * @cssprop --nq-accent - The main button, links and selected items.
 * @cssprop --nq-on-accent - Text on the accent color.
 * @cssprop --nq-background - The element's background.
 * @cssprop --nq-card - The background of cards and buttons.
 * @cssprop --nq-text - Text.
 * @cssprop --nq-muted - Secondary text, and the board's labels.
 * @cssprop --nq-line - Borders.
 * @cssprop --nq-font - The font family.
 */
export class NQueensElement extends ReflectingElement {
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  #started?: Controller;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#started && onKey(this.#started, event));
    this.addEventListener('paste', (event) => this.#started && onPaste(this.#started, event));
    keepKeystrokes(this);
  }

  /** The queens on the board, sorted by row. */
  get queens(): Square[] {
    const model = this.#controller?.model;
    return model?.wide?.board.queens() ?? model?.queens.map(([row, col]) => [row, col]) ?? [];
  }

  /** Steps to the next solution, or the next step of the search or the lesson, or redoes a move. */
  next(): void {
    this.#controller?.act(navigationOf(this.#controller).move(1));
  }

  /** Steps to the previous solution, or the previous step, or undoes a move. */
  previous(): void {
    this.#controller?.act(navigationOf(this.#controller).move(-1));
  }

  /** With `mode="debug"`, runs `program` and stops at the step where it goes wrong. */
  run(): Promise<Diagnosis> {
    return this.#controller?.run() ?? Promise.reject(new Error(english.say(...whyNoEngine())));
  }

  override attributeChangedCallback(name: string): void {
    this.#started?.onAttribute(name);
  }

  override connectedCallback(): void {
    const started = this.#started;
    super.connectedCallback();
    started?.connect();
    this.requestUpdate();
  }

  /** @internal A constructed style sheet does not follow its element into another document. */
  adoptedCallback(): void {
    this.#adoptStyles();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#started?.disconnect();
  }

  /** @internal */
  override [BEFORE_READ](): void {
    this.#start();
  }

  protected override willUpdate(): void {
    this.#start();
    this.#adoptStyles();
    repairTranslatedText(this.renderRoot);
  }

  protected override render(): TemplateResult {
    if (this.#started)
      return this.#started.showsFallback ? html`<slot></slot>` : app(this.#started);
    const words = wordsFor(this.closest('[lang]')?.getAttribute('lang') ?? '');
    const retry = async () => {
      await downloadEngine();
      this.requestUpdate();
    };
    return startFailure(words, whyNoEngine(), hasEngineDownloadFailed() ? retry : undefined);
  }

  protected override updated(): void {
    this.#started?.afterRender();
  }

  #adoptStyles(): void {
    if (this.shadowRoot) adoptStyles(this.shadowRoot, this.#started);
  }

  get #controller(): Controller | undefined {
    this.#start();
    return this.#started;
  }

  /** Creates the controller lazily, so that the markup's attributes are all read together, once. */
  #start(): void {
    if (this.#started || !canRun()) return;
    // Printing needs a synchronous render: the page is captured as soon as `beforeprint` returns.
    this.#started = new Controller(this, () => this.performUpdate());
  }
}
