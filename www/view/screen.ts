import type { nothing, TemplateResult } from 'lit';
import type { Square } from '../engine/types.js';
import type { Mode } from '../modes/mode.js';
import type { Picture } from './board-canvas.js';
import type { NumberField } from './number-field.js';
import type { ModeName } from './options.js';
import type { unitLabels } from './text.js';

export type Optional = TemplateResult | typeof nothing;

export interface Track {
  first: number;
  last: number;
  value: number;
}

/** How one mode fills the parts that all modes have: board, caption, transport bar and cards. */
export interface Screen {
  readonly name: ModeName;
  readonly mode: Mode;
  readonly labels: ReturnType<typeof unitLabels>;
  /** In steps a second. */
  readonly speeds: number[];
  readonly numberField: NumberField;
  /** Undefined while the slider cannot be used. */
  readonly track: Track | undefined;
  readonly hasLast: boolean;
  readonly loops: boolean;
  readonly hasLongCaption: boolean;
  /** Such as "Step 27 of 17,868". */
  readonly position: string;
  readonly spoken: string;

  /** Why the number that was asked for is not shown. */
  explainMiss(asked: number): string;
  pointAt(square: Square | undefined): void;
  picture(): Omit<Picture, 'labels' | 'dark'>;
  caption(): TemplateResult;
  overlay(): Optional;
  /** The slider, with whatever the mode puts on it or beside it. */
  aroundSlider(slider: TemplateResult): TemplateResult;
  cards(): TemplateResult[];
  afterRender?(root: ParentNode): void;
  /** Stops work of its own, beside its mode's, until the next render. */
  suspend?(): void;
}
