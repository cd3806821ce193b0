import { type Advice, advise, clashes } from '../engine/playing.js';
import type { Job, Square } from '../engine/types.js';
import { wasm } from '../engine/wasm.js';
import type { Board, Mode } from './mode.js';
import { type History, has, inOrder, moved, type Position, toggled, without } from './position.js';

/** Why a move was not made. */
export type Refusal = 'pinned' | 'blocked' | 'taken' | 'full';

/** Placing queens by hand. The position is kept by the element, and comes back through `open`. */
export class PlayMode implements Mode {
  readonly isBusy = false;
  readonly settledNumber = undefined;
  placed: Square[] = [];
  refusal?: Refusal;
  /** How many steps of the hint for this position have been asked for. */
  hints = 0;

  constructor(
    readonly board: Board,
    private readonly history: History,
    private readonly apply: (position: Position) => void,
  ) {}

  get position(): Position {
    const { n, pinned, blocked } = this.board;
    return { n, pinned, blocked, placed: this.placed };
  }

  get queens(): Square[] {
    return inOrder([...this.board.pinned, ...this.placed]);
  }

  get state(): Square[] {
    return this.placed;
  }

  /** The puzzle whose solutions are the ways to finish. */
  get remainder(): Board {
    return { ...this.board, pinned: this.queens };
  }

  get missing(): number {
    return Math.max(this.board.n - this.queens.length, 0);
  }

  get clashes(): Square[][] {
    return clashes(this.board.n, this.queens);
  }

  get isSolved(): boolean {
    const { pinned, blocked } = this.board;
    return (
      this.missing === 0 && this.clashes.length === 0 && !pinned.some((pin) => has(blocked, pin))
    );
  }

  open(placed: Square[]): void {
    this.placed = placed;
    this.refusal = undefined;
    this.hints = 0;
    this.history.visit(this.position);
  }

  /** Places a queen, or lifts the one who is there. */
  toggle(square: Square): void {
    const isLift = has(this.placed, square);
    this.refusal = isLift
      ? undefined
      : (this.#obstacle(square) ?? (this.missing ? undefined : 'full'));
    if (!this.refusal) this.apply(toggled(this.position, 'placed', square));
  }

  /** Off the board, she is lifted. */
  move(from: Square, to: Square | undefined): void {
    this.refusal = to && this.#obstacle(to);
    if (!this.refusal) this.place(moved(this.placed, from, to));
  }

  place(queens: Square[]): void {
    this.apply({ ...this.position, placed: inOrder(queens) });
  }

  async advice(job: Job): Promise<Advice | undefined> {
    const advice = await advise(wasm().openSquares(this.board), this.placed, job);
    return advice && { ...advice, add: without(advice.add, this.board.pinned) };
  }

  follow({ lift, add }: Advice): void {
    this.place([...without(this.placed, lift), ...add]);
  }

  canStep(by: number): boolean {
    return by > 0 ? this.history.index < this.history.last : this.history.index > 0;
  }

  step(by: number): void {
    this.goTo(this.history.index + by);
  }

  goTo(index: number): void {
    this.apply(this.history.goTo(index));
  }

  goToFirst(): void {
    this.goTo(0);
  }

  goToLast(): void {
    this.goTo(this.history.last);
  }

  #obstacle(square: Square): Refusal | undefined {
    if (has(this.board.pinned, square)) return 'pinned';
    if (has(this.board.blocked, square)) return 'blocked';
    return has(this.placed, square) ? 'taken' : undefined;
  }
}
