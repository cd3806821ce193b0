import type { CSSResult, TemplateResult } from 'lit';
import { canRun } from '../engine/board.js';
import type { Square } from '../engine/types.js';
import { app, cannotRun, styles } from '../view/app.js';
import { onKey } from '../view/keys.js';
import { Viewer } from '../view/viewer.js';
import { Attributes } from './attributes.js';
import { ReflectingElement } from './properties.js';

/** `<n-queens>`: a chessboard that steps through the solutions of an N-Queens puzzle. */
export class NQueensElement extends ReflectingElement {
  static override styles: CSSResult = styles;

  #viewer?: Viewer;
  /** Attributes set from outside since they were last applied. They apply together. */
  readonly #changed = new Set<string>();
  #isReflecting = false;
  #announced?: string;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#viewer && onKey(this.#viewer, event));
  }

  /** The queens on the board, sorted by row. */
  get queens(): Square[] {
    this.applyAttributes();
    return this.#viewer?.queens ?? [];
  }

  /** Steps to the next solution, if there is one. */
  next(): void {
    this.applyAttributes();
    this.#viewer?.step(1);
  }

  /** Steps to the previous solution, if there is one. */
  previous(): void {
    this.applyAttributes();
    this.#viewer?.step(-1);
  }

  override attributeChangedCallback(name: string): void {
    if (!this.#isReflecting) this.#changed.add(name);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#viewer?.connect();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#viewer?.disconnect();
  }

  protected override willUpdate(): void {
    this.applyAttributes();
  }

  protected override render(): TemplateResult {
    return this.#viewer ? app(this.#viewer) : cannotRun();
  }

  protected override updated(): void {
    const canvas = this.renderRoot.querySelector('canvas');
    if (!this.#viewer || !canvas) return;
    if (this.isConnected) this.#viewer.canvas.show(canvas);

    const { board, shown } = this.#viewer.mode;
    const state = JSON.stringify([board, shown?.solution]);
    const isChange = this.#announced !== undefined && state !== this.#announced;
    this.#announced = state;
    if (isChange) this.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
  }

  protected override applyAttributes(): void {
    if (!this.#viewer && !canRun()) return;
    if (!this.#viewer || this.#changed.size > 0) this.#read();
    this.#reflect();
  }

  #read(): void {
    const isNew = !this.#viewer;
    const attributes = new Attributes(this);
    const board = attributes.board();
    const options = attributes.options();
    attributes.mode();
    const host = { requestUpdate: () => this.requestUpdate(), resize: this.#resize };
    this.#viewer ??= new Viewer(host, board, options);
    const viewer = this.#viewer;
    viewer.options = options;

    const isOtherBoard = JSON.stringify(board) !== JSON.stringify(viewer.mode.board);
    if (isOtherBoard) viewer.open(board);
    // A number from the old puzzle means nothing in the new one, unless it was given with it.
    if (isNew || this.#changed.has('solution')) viewer.mode.open(attributes.solution());
    else if (isOtherBoard) viewer.mode.goTo(1);

    if (this.autoplay) viewer.player.loop();
    else if (this.#changed.has('autoplay')) viewer.player.pause();
    viewer.problems = attributes.problems;
    this.#changed.clear();
    if (this.isConnected) viewer.connect();
    else viewer.disconnect();
  }

  /** Makes the attributes say what is on show, or about to be. */
  #reflect(): void {
    if (!this.#viewer) return;
    const { mode, player } = this.#viewer;
    const number = (mode.seeking ?? mode.shown)?.number ?? 1;
    // During a search the attribute holds the solution on show, or the one that was asked for.
    const isBetween = mode.seeking && mode.shown;
    this.#isReflecting = true;
    if (!isBetween && `${number}` !== (this.getAttribute('solution') ?? '1'))
      this.solution = number;
    if (!player.isPlaying) this.autoplay = false;
    this.#isReflecting = false;
  }

  /** Pins and blocks that fit the new board stay. They are written out, as chess names move with n. */
  readonly #resize = (n: number): void => {
    const { pinned, blocked } = new Attributes(this).board();
    const fits = (square: Square) => Math.max(...square) < n;
    this.n = n;
    this.pinned = pinned.filter(fits);
    this.blocked = blocked.filter(fits);
  };
}
