import type { CSSResult, TemplateResult } from 'lit';
import { canRun } from '../engine/board.js';
import type { Diagnosis, Square } from '../engine/types.js';
import { wordsFor } from '../locales/catalogues.js';
import { english } from '../locales/index.js';
import { MODES } from '../modes/index.js';
import { app, cannotRun } from '../ui/app.js';
import { keepKeystrokes, onKey, onPaste } from '../ui/keys.js';
import { navigationOf } from '../ui/lesson.js';
import { styleSheet } from '../ui/styles.js';
import { thawTranslated } from '../ui/translated.js';
import { Controller } from './controller.js';
import { BEFORE_READ, ReflectingElement } from './reflecting-element.js';

/**
 * `<n-queens>`: a chessboard that steps through an N-Queens puzzle's solutions or the search for
 * them, lets people play, and checks their answers and their programs.
 *
 * @fires change - The board on show has changed.
 * @slot heading - A title, at the start of the header.
 * @slot step - A step of a lesson, whose `data-board` has the board as a link's keys.
 * @csspart header - The bar with the mode tabs and the size picker.
 * @csspart board - The box around the canvas.
 * @csspart controls - The caption and the buttons under the board.
 * @csspart panels - The column of cards.
 * @cssprop --nq-light-square - The light squares.
 * @cssprop --nq-dark-square - The dark squares.
 * @cssprop --nq-queen - The queens.
 * @cssprop --nq-accent - The main button, links and what is chosen.
 * @cssprop --nq-on-accent - Text on the accent colour.
 * @cssprop --nq-background - Behind everything.
 * @cssprop --nq-card - Behind cards and buttons.
 * @cssprop --nq-text - Text.
 * @cssprop --nq-muted - Lesser text, and the board's labels.
 * @cssprop --nq-line - Borders.
 * @cssprop --nq-font - The font family.
 */
export class NQueensElement extends ReflectingElement {
  static override styles: CSSResult = styleSheet(Object.values(MODES));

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

  /** With `mode="debug"`, runs `program` and rests on the step of its fault. */
  run(): Promise<Diagnosis> {
    return this.#controller?.runs.start() ?? Promise.reject(new Error(english.say('no-wasm')));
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
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(NQueensElement.styles.cssText);
    this.shadowRoot.adoptedStyleSheets = [sheet];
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
    thawTranslated(this.renderRoot);
  }

  protected override render(): TemplateResult {
    return this.#started
      ? app(this.#started)
      : cannotRun(wordsFor(this.closest('[lang]')?.getAttribute('lang') ?? ''));
  }

  protected override updated(): void {
    this.#started?.afterRender();
  }

  get #controller(): Controller | undefined {
    this.#start();
    return this.#started;
  }

  /** Not before it is needed, so that the attributes of the markup are read once, and together. */
  #start(): void {
    if (this.#started || !canRun()) return;
    // A page is printed as it stands when the event returns.
    this.#started = new Controller(this, () => this.performUpdate());
  }
}
