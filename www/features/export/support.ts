// What a mode can offer to the Export dialog, besides its current board.

import type { Filter, Open } from '../../engine/wasm/types.js';
import type { Message } from '../../locales/words.js';
import type { Model } from '../../store/mode.js';
import type { Tree, TreeNode } from '../../ui/controls/tree-source.js';
import type { View } from '../../ui/view.js';

/** The text under a board. */
export interface Narration {
  /** Such as "Step 27". */
  position: Message;
  sentences: Message[];
}

/** A list of solutions that can be saved as one file. */
export interface ExportableList {
  /** The file's name, without an extension. */
  name: string;
  open: Open;
  filter: Filter;
  /** Whether it is every solution of an empty board. */
  isWhole: boolean;
  total?: number | bigint;
}

export interface ExportSupport<M extends Model> {
  /** Describes the current step. With it, a timeline can become an animation or a filmstrip. */
  narrate(model: M): Narration;
  tree?(view: View<M>): Tree<TreeNode> | undefined;
  list?(model: M): ExportableList;
}

declare module '../../ui/view.js' {
  interface ModeView<M extends Model = Model> {
    exporting?: ExportSupport<M>;
  }
}
