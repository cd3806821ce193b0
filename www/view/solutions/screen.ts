import { html, nothing, type TemplateResult } from 'lit';
import type { Square } from '../../engine/types.js';
import type { Board } from '../../modes/mode.js';
import { readSolutionNumber } from '../../modes/numbers.js';
import { SolutionsMode } from '../../modes/solutions.js';
import { iconButton } from '../icons.js';
import type { NumberField } from '../number-field.js';
import type { Panel } from '../options.js';
import { searching } from '../progress.js';
import type { Optional, Screen, Track } from '../screen.js';
import { allowed, unitLabels } from '../text.js';
import type { Viewer } from '../viewer.js';
import { caption } from './caption.js';
import { about, boardText, keys } from './cards.js';
import * as text from './text.js';

/** A queen whose lines show why the two smallest boards have no solution. */
const COUNTER_EXAMPLES: Record<number, Square> = { 2: [0, 0], 3: [1, 0] };

const CARDS: Partial<Record<Panel, (screen: SolutionsScreen) => TemplateResult>> = {
  about,
  text: boardText,
  keys,
};

export class SolutionsScreen implements Screen {
  readonly name = 'solutions';
  readonly labels = unitLabels('solution');
  readonly speeds = [0.5, 1, 2, 5, 10, 30];
  readonly hasLast = true;
  readonly loops = false;
  readonly mode: SolutionsMode;
  readonly numberField: NumberField;
  #pointer?: Square;

  constructor(
    readonly viewer: Viewer,
    board: Board,
  ) {
    this.mode = new SolutionsMode(board, viewer.update);
    this.numberField = viewer.positionField(
      this.labels.number,
      allowed.solution,
      readSolutionNumber,
    );
  }

  get track(): Track | undefined {
    const { total = 0, seeking, shown } = this.mode;
    return total > 1
      ? { first: 1, last: total, value: (seeking ?? shown)?.number ?? 1 }
      : undefined;
  }

  get hasLongCaption(): boolean {
    const { total, countsUnasked, isEmptyBoard } = this.mode;
    return total === 0 || !countsUnasked || !isEmptyBoard;
  }

  get position(): string {
    return text.position(this.mode);
  }

  get spoken(): string {
    return this.position;
  }

  get pointedQueen(): Square | undefined {
    return this.mode.queens.find((queen) => `${queen}` === `${this.#pointer}`);
  }

  explainMiss(asked: number): string {
    return text.missed(asked, this.mode);
  }

  pointAt(square: Square | undefined): void {
    if (`${square}` === `${this.#pointer}`) return;
    this.#pointer = square;
    this.viewer.update();
  }

  picture(): ReturnType<Screen['picture']> {
    const { board, shown, seeking, isEmptyBoard } = this.mode;
    const example = isEmptyBoard ? COUNTER_EXAMPLES[board.n] : undefined;
    const tried = (!shown && seeking?.stride?.path) || [];
    return {
      ...board,
      solution: shown?.solution ?? [],
      trial: example ? [example] : tried.map((col, row) => [row, col]),
      pointed: example ?? this.pointedQueen,
    };
  }

  caption(): TemplateResult {
    return caption(this.mode, this.numberField, this.viewer.options.labels);
  }

  overlay(): Optional {
    const { mode, viewer } = this;
    if (!mode.seeking) return nothing;
    const { awaitsCount, number, stride, work } = mode.seeking;
    const counting = awaitsCount ? mode.counting : undefined;
    const detail = counting ? text.countingFirst : text.placed(stride?.placed ?? 0);
    const cancel = () => viewer.act(() => mode.cancelSeek());
    return searching(text.seeking(number), counting ?? work, detail, cancel);
  }

  aroundSlider(slider: TemplateResult): TemplateResult {
    const { mode, viewer, track } = this;
    const jump = () => viewer.act(() => mode.goToRandom());
    return html`${slider}${mode.isCountable ? iconButton('random', text.label.random, jump, !!track) : nothing}`;
  }

  cards(): TemplateResult[] {
    return this.viewer.options.panels.flatMap((name) => CARDS[name]?.(this) ?? []);
  }
}
