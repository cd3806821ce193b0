import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Place, Pointer } from '../../engine/lesson.js';
import type { Square } from '../../engine/types.js';
import type { Board } from '../../modes/mode.js';
import { readStep } from '../../modes/numbers.js';
import { SearchMode } from '../../modes/search.js';
import type { NumberField } from '../number-field.js';
import type { Panel } from '../options.js';
import { searching } from '../progress.js';
import type { Optional, Screen, Stepper, Track } from '../screen.js';
import { allowed, unitLabels } from '../text.js';
import { transport } from '../transport.js';
import type { Viewer } from '../viewer.js';
import { CodeCard } from './code.js';
import { ComparisonCard } from './comparison.js';
import { caption, solutionMarks, tools } from './controls.js';
import { sentence } from './sentence.js';
import * as text from './text.js';
import { TreeCard } from './tree.js';
import { revealNextRow, variables } from './variables.js';

export class SearchScreen implements Stepper {
  readonly name = 'search';
  readonly labels = unitLabels('step');
  readonly speeds = [1, 2, 5, 10, 30, 100, 300, 1e3, 5e3, 2e4, 2e5, 2e6];
  readonly hasLongCaption = false;
  readonly mode: SearchMode;
  readonly numberField: NumberField;
  pointer?: Pointer;
  #revealed?: Place;
  readonly #code = new CodeCard();
  readonly #tree: TreeCard;
  readonly #comparison: ComparisonCard;

  constructor(
    readonly viewer: Viewer,
    board: Board,
  ) {
    this.mode = new SearchMode(board, viewer.update);
    this.numberField = viewer.positionField(this.labels.number, allowed.step, readStep);
    this.#tree = new TreeCard(viewer.update);
    this.#comparison = new ComparisonCard(board.n, viewer.update);
  }

  get track(): Track | undefined {
    const { first, last, number, seeking } = this.mode;
    const value = typeof seeking?.goal === 'number' ? seeking.goal : number;
    return this.hasLast && first < last ? { first, last, value } : undefined;
  }

  get hasLast(): boolean {
    return Number.isFinite(this.mode.last);
  }

  get loops(): boolean {
    return this.mode.range !== undefined;
  }

  get position(): string {
    return text.position(this.mode);
  }

  get spoken(): string {
    if (this.mode.seeking) return text.seeking(this.mode.seeking.goal);
    return `${this.position}. ${sentence(this.mode, this.viewer.options.labels).join('')}`;
  }

  explainMiss(asked: number): string {
    return text.missed(asked, this.mode);
  }

  pointAt(square: Square | undefined): void {
    this.point(square && [0, ...square]);
  }

  tap(square: Square): void {
    this.pointAt(square);
  }

  point(pointer: Pointer | undefined): void {
    if (`${pointer}` === `${this.pointer}`) return;
    this.pointer = pointer;
    this.viewer.update();
  }

  picture(): ReturnType<Screen['picture']> {
    const { place } = this.mode;
    const bare = { pinned: [], blocked: [], solution: [] };
    return { ...bare, n: place.n, place, pointer: this.pointer };
  }

  controls(): TemplateResult {
    return html`${caption(this)}${transport(this)}`;
  }

  overlay(): Optional {
    const { mode, viewer } = this;
    if (!mode.seeking) return nothing;
    const cancel = () => viewer.act(() => mode.cancelSeek());
    return searching(
      text.seeking(mode.seeking.goal),
      mode.seeking.work,
      text.stepsSoFar(mode.number),
      cancel,
    );
  }

  aroundSlider(slider: TemplateResult): TemplateResult {
    const { solutionSteps, first, last } = this.mode;
    const marks = guard([solutionSteps, first, last], () => solutionMarks(this.mode));
    return html`<div class="scrubber">${marks}${slider}</div>`;
  }

  cards(): TemplateResult[] {
    const { options, settings } = this.viewer;
    const has = (panel: Panel) => options.panels.includes(panel);
    const stepCards = [
      has('code') && (() => this.#code.render(this)),
      has('variables') && (() => variables(this)),
      has('tree') && (() => this.#tree.render(this)),
    ].filter((card) => card !== false);
    // There is no room for the comparison beside the others, so it takes turns with them.
    const takesTurns = has('compare') && stepCards.length > 0;
    const compares = has('compare') && (settings.isComparing || !takesTurns);
    return [
      ...(has('tools') || takesTurns ? [tools(this, has('tools'), takesTurns)] : []),
      ...(compares
        ? [this.#comparison.render(this.mode.place.algorithm)]
        : stepCards.map((card) => card())),
    ];
  }

  afterRender(root: ParentNode): void {
    this.#code.reveal(root);
    if (this.#revealed !== this.mode.place) revealNextRow(root);
    this.#revealed = this.mode.place;
    this.#tree.gauge.watch(root);
    this.#comparison.afterRender(root, this.viewer.settings.isComparing);
  }

  suspend(): void {
    this.#tree.gauge.stop();
    this.#comparison.suspend();
  }
}
