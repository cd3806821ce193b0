// The search tree that a mode provides to its tree card and to the Export dialog.

import type { Names } from '../../engine/names.js';
import type { Node } from '../../engine/wasm/types.js';
import type { Message } from '../../locales/words.js';

export interface TreeNode extends Omit<Node, 'key' | 'children'> {
  children: TreeNode[];
}

export interface Tree<N extends TreeNode> {
  /** The number of queens that the search must place to reach a solution. */
  height: number;
  names: Names;
  /** Returns the root of the subtree that fits in the given space, and that root's depth. */
  window(room: { leaves: number; levels: number }): { top: N; depth: number };
  levelName(depth: number): Message | undefined;
  /** Jumps to a node. If omitted, the tree is not interactive and its nodes have no tooltips. */
  goTo?(node: N): void;
  /** Overrides the node's own `isCurrent`. */
  isCurrent?(node: N): boolean;
  isLit?(node: N): boolean;
  onHover?(node: N, isOver: boolean): void;
}
