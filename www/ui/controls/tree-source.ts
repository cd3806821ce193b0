// A search tree as a mode gives it, to its card and to Export.

import type { Names } from '../../engine/names.js';
import type { Node } from '../../engine/wasm/types.js';
import type { Message } from '../../locales/words.js';

export interface TreeNode extends Omit<Node, 'key' | 'children'> {
  children: TreeNode[];
}

export interface Tree<N extends TreeNode> {
  /** How many queens a solution adds. */
  height: number;
  names: Names;
  /** The topmost node of what fits, and its depth. */
  window(room: { leaves: number; levels: number }): { top: N; depth: number };
  levelName(depth: number): Message | undefined;
  /** Without it the tree is only a picture, and its nodes give nothing away. */
  goTo?(node: N): void;
  /** In place of the node's own `isCurrent`. */
  isCurrent?(node: N): boolean;
  isLit?(node: N): boolean;
  onHover?(node: N, isOver: boolean): void;
}
