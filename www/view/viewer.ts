import type { Square } from '../engine/types.js';
import { readSize, readSolutionNumber } from '../modes/numbers.js';
import { Player } from '../modes/player.js';
import { type Board, SolutionsMode } from '../modes/solutions.js';
import { BoardCanvas, type Picture } from './board-canvas.js';
import { CopyButton } from './copy-button.js';
import { NumberField } from './number-field.js';
import type { Options } from './options.js';
import * as text from './text.js';

/** A queen whose lines show why the two smallest boards have no solution. */
const COUNTER_EXAMPLES: Record<number, Square> = { 2: [0, 0], 3: [1, 0] };

interface Host {
  requestUpdate(): void;
  /** The user chose another board size. */
  resize(n: number): void;
}

/** What one element shows, and everything that its user can do. */
export class Viewer {
  mode: SolutionsMode;
  /** What is wrong with the element's attributes. */
  problems: string[] = [];
  readonly #update = (): void => this.host.requestUpdate();
  readonly #darkScheme = matchMedia('(prefers-color-scheme: dark)');
  #pointer?: Square;

  readonly canvas = new BoardCanvas(() => this.#picture());
  readonly copyButton = new CopyButton(this.#update);
  readonly player = new Player(
    {
      isBusy: () => this.mode.seeking !== undefined,
      isAtEnd: () => !this.mode.canStep(1),
      advance: () => this.mode.step(1),
      rewind: () => this.mode.goTo(1),
    },
    this.#update,
  );
  readonly numberField: NumberField = new NumberField({
    name: text.label.solutionNumber,
    allowed: text.allowed.solution,
    read: readSolutionNumber,
    commit: (number) => {
      this.goTo(number);
      return this.mode.missed === undefined;
    },
    onFocus: () => this.player.pause(),
    onChange: this.#update,
  });
  readonly sizeField: NumberField = new NumberField({
    name: text.label.size,
    allowed: text.allowed.size,
    read: readSize,
    commit: (n) => {
      this.resize(n);
      return true;
    },
    onChange: this.#update,
  });

  constructor(
    private readonly host: Host,
    board: Board,
    public options: Options,
  ) {
    this.mode = new SolutionsMode(board, this.#update);
  }

  get isDark(): boolean {
    const { theme } = this.options;
    return theme === 'dark' || (theme === 'auto' && this.#darkScheme.matches);
  }

  get queens(): Square[] {
    const { shown, board } = this.mode;
    return shown?.solution.map((col, row) => [row, col]) ?? structuredClone(board.pinned);
  }

  get pointedQueen(): Square | undefined {
    return this.queens.find((queen) => `${queen}` === `${this.#pointer}`);
  }

  get notices(): string[] {
    const { missed } = this.mode;
    const miss = missed === undefined ? undefined : text.missed(missed, this.mode);
    const all = [...this.problems, miss, this.numberField.error, this.sizeField.error];
    return all.filter((notice) => notice !== undefined);
  }

  open(board: Board): void {
    this.mode.suspend();
    this.#pointer = undefined;
    this.#clearTyping();
    this.mode = new SolutionsMode(board, this.#update);
  }

  connect(): void {
    this.#darkScheme.addEventListener('change', this.#update);
    this.player.resume();
    this.mode.resume();
  }

  disconnect(): void {
    this.#darkScheme.removeEventListener('change', this.#update);
    this.canvas.detach();
    this.player.suspend();
    this.mode.suspend();
  }

  step(by: 1 | -1): void {
    this.#takeOver();
    this.mode.step(by);
  }

  goTo(number: number): void {
    this.#takeOver();
    this.mode.goTo(number);
  }

  goToRandom(): void {
    this.#takeOver();
    this.mode.goToRandom();
  }

  cancelSeek(): void {
    this.#takeOver();
    this.mode.cancelSeek();
  }

  togglePlay(): void {
    this.#clearTyping();
    if (this.player.isPlaying) this.player.pause();
    else this.player.play();
  }

  resize(n: number): void {
    this.#takeOver();
    this.host.resize(n);
  }

  pointAt(square: Square | undefined): void {
    if (`${square}` === `${this.#pointer}`) return;
    this.#pointer = square;
    this.#update();
  }

  dismissNotices(): void {
    this.problems = [];
    this.#clearTyping();
    this.#update();
  }

  #takeOver(): void {
    this.player.pause();
    this.#clearTyping();
  }

  #clearTyping(): void {
    this.mode.missed = undefined;
    this.numberField.reset();
    this.sizeField.reset();
  }

  #picture(): Picture {
    const { board, shown, seeking, isEmptyBoard } = this.mode;
    const example = isEmptyBoard ? COUNTER_EXAMPLES[board.n] : undefined;
    const tried = (!shown && seeking?.stride?.path) || [];
    return {
      ...board,
      solution: shown?.solution ?? [],
      trial: example ? [example] : tried.map((col, row) => [row, col]),
      pointed: example ?? this.pointedQueen,
      labels: this.options.labels,
      dark: this.isDark,
    };
  }
}
