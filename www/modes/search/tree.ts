import { traitsOf } from '../../engine/algorithms.js';
import { treeAt } from '../../engine/tracing.js';
import type { Node } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import type { Tree } from '../../ui/controls/tree-source.js';
import type { View } from '../../ui/view.js';
import type { SearchModel } from './model.js';
import { pointAt } from './pointing.js';

/**
 * Returns the key of a call's tree node: its queen's node, or the node whose children it is trying.
 */
function keyOfCall({ reasons }: SearchModel, depth: number): number[] {
  const calls = reasons.calls.slice(0, depth + 1).filter(({ hasQueen }) => hasQueen);
  return calls.map(({ col = 0 }) => col);
}

export function searchTree(view: View<SearchModel>): Tree<Node> {
  const { point, names, prediction, pointedCall, walk, reasons } = view.model;
  const { n, pinned } = point.board;
  const rows = [...Array(n).keys()].filter((row) => pinned.every((pin) => pin[0] !== row));
  const lit = pointedCall === undefined ? undefined : keyOfCall(view.model, pointedCall);
  const running = `${keyOfCall(view.model, reasons.calls.length - 1)}`;
  return {
    height: rows.length,
    names,
    window(room) {
      const top = treeAt(point, { ...room, focus: lit?.length, hidesFuture: !!prediction });
      return { top, depth: top.key.length };
    },
    levelName(depth) {
      const row = rows[depth - 1];
      if (row === undefined) return undefined;
      const isRow = traitsOf(point.algorithm).fillsRowsInOrder;
      return isRow ? names.row(row) : message('tree-level', { depth });
    },
    goTo: prediction ? undefined : ({ key }) => view.act(view.model.transport.goToGoal({ key })),
    // After a step's first line, the current node is the running call's node instead of the step's.
    isCurrent: walk?.index ? ({ key }) => `${key}` === running : undefined,
    isLit: ({ key }) => `${key}` === lit?.join(),
    onHover({ key, phase }, isOver) {
      const call = key.length - 1;
      if (phase === 'onPath' && call in reasons.calls) pointAt(view, isOver ? { call } : undefined);
    },
  };
}
