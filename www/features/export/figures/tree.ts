// A search tree for export: like the card's drawing, but larger and without a style sheet.

import type { Words } from '../../../locales/words.js';
import { clamp } from '../../../store/numbers.js';
import { edges, LEGEND, layOut, type Placed, SIGNS, signOf } from '../../../ui/controls/tree.js';
import type { Tree, TreeNode } from '../../../ui/controls/tree-source.js';
import { DISC, type Drawing, type Mark } from './drawing.js';
import { widthOf } from './lettering.js';

/** The tree of six queens is the largest that can be printed whole. */
const LEAVES = { whole: 56, windowed: 30 };
const MAX_WHOLE_HEIGHT = 6;
const MAX_LEVELS = 12;
const MIN_WIDTH = 640;
const LEAF_WIDTH = 19;
const MAX_RADIUS = 13;
const LEVEL_HEIGHT = { min: 34, max: 72 };
const USUAL_HEIGHT = 400;
const MARGIN = 20;
const FONT_SIZE = 14;

export interface TreeDrawing extends Drawing {
  /** Whether the whole tree is drawn, with no collapsed branches. */
  isWhole: boolean;
}

const SIGN_STYLES = {
  rejected: { stroke: 'muted', width: 0.13 },
  more: { stroke: 'muted', width: 0.32 },
  deadEnd: { stroke: 'alert', width: 0.24 },
  folded: { stroke: 'muted', fill: 'muted', width: 0.13 },
  fruitful: { stroke: 'good', fill: 'good', width: 0.13 },
  solution: { stroke: 'good', fill: 'good', width: 0.13 },
} as const;

const NODE_STYLES = {
  ahead: { edge: 'faint', ring: 'faint', fill: 'paper', label: 'muted' },
  done: { edge: 'muted', ring: 'muted', fill: 'shade', label: 'text' },
  onPath: { edge: 'accent', ring: 'accent', fill: 'accent', label: 'paper' },
} as const;

const signMark = (sign: keyof typeof SIGNS, x: number, y: number, scale: number) => ({
  x,
  y,
  scale,
  path: SIGNS[sign],
  ...SIGN_STYLES[sign],
});

const unmarked = (node: TreeNode): TreeNode => ({
  ...node,
  phase: 'done',
  isCurrent: false,
  children: node.children.map(unmarked),
});

/** @param marksStep whether to mark the path to the current step, and the unvisited nodes */
export function drawTree(spec: Tree<TreeNode>, marksStep: boolean, { say }: Words): TreeDrawing {
  const leaves = spec.height > MAX_WHOLE_HEIGHT ? LEAVES.windowed : LEAVES.whole;
  const { top, depth } = spec.window({ leaves, levels: clamp(spec.height, 1, MAX_LEVELS) });
  const root = marksStep ? top : unmarked(top);
  // A trial layout measures the tree's width and depth.
  const trial = layOut(root, 1, 1);
  const levels = Math.max(...trial.nodes.map(({ depth }) => depth));
  const across = Math.max(Math.round(LEAF_WIDTH / trial.spacing), MIN_WIDTH);
  const gap = clamp(Math.round(USUAL_HEIGHT / levels), LEVEL_HEIGHT.min, LEVEL_HEIGHT.max);
  const { nodes, spacing } = layOut(root, across, gap);
  const radius = Math.min(0.46 * spacing, 0.3 * gap, MAX_RADIUS);
  // A wide tree is scaled down when printed, so a larger font compensates.
  const size = Math.round(FONT_SIZE * Math.sqrt(across / MIN_WIDTH));

  const names = Array.from({ length: levels + 1 }, (_, level) => {
    const name = spec.levelName(depth + level);
    return name ? say(...name) : '';
  });
  const left = MARGIN + Math.ceil(size * (Math.max(...names.map(widthOf)) + 0.5));
  const first = MARGIN + MAX_RADIUS;
  for (const node of nodes) Object.assign(node, { x: node.x + left, y: node.y + first });
  const marks: Mark[] = [
    ...names.map(
      (text, level): Mark => ({
        x: MARGIN,
        y: first + level * gap,
        scale: size,
        text,
        fill: 'muted',
      }),
    ),
    ...(['ahead', 'done', 'onPath'] as const).map((phase) => ({
      ...{ x: 0, y: 0, scale: 1, path: edges(nodes, phase) },
      stroke: NODE_STYLES[phase].edge,
      width: phase === 'onPath' ? 2.5 : 1,
    })),
    ...nodes.flatMap((node) => nodeMarks(spec, node, radius, marksStep)),
  ];

  const signs = new Set(nodes.map(({ data }) => signOf(data)));
  const y = first + levels * gap + 2 * MAX_RADIUS + 2 * size;
  let x = left;
  for (const sign of ['rejected' as const, ...LEGEND].filter((each) => signs.has(each))) {
    const text = say(sign === 'rejected' ? 'figure-legend-rejected' : `tree-legend-${sign}`);
    // Every symbol except the cross is drawn below its node, so shift it up.
    marks.push(signMark(sign, x, sign === 'rejected' ? y : y - 1.1 * size, 0.8 * size));
    marks.push({ x: x + size, y, scale: size, text, fill: 'muted' });
    x += size * (widthOf(text) + 3);
  }
  return {
    width: Math.ceil(Math.max(left + across, x)) + MARGIN,
    height: y + MARGIN,
    marks: marks.filter((mark) => ('text' in mark ? mark.text : mark.path)),
    isWhole: depth === 0 && !signs.has('more') && !signs.has('folded') && !signs.has('fruitful'),
  };
}

function nodeMarks(
  spec: Tree<TreeNode>,
  { x, y, data }: Placed,
  scale: number,
  marksStep: boolean,
): Mark[] {
  const { square, phase } = data;
  const sign = signOf(data);
  const { ring, fill, label } = NODE_STYLES[phase];
  const isCurrent = marksStep && (spec.isCurrent?.(data) ?? data.isCurrent);
  const isBare = sign === 'rejected' || sign === 'more';
  const disc = { x, y, scale, path: DISC, width: isCurrent ? 0.26 : 0.1 };
  const marks: Mark[] = [];
  if (!isBare) marks.push({ ...disc, fill, stroke: isCurrent ? 'text' : ring });
  else if (isCurrent) marks.push({ ...disc, fill: 'paper', stroke: 'alert' });
  else marks.push({ ...disc, scale: scale / 2, fill: 'paper', stroke: 'paper' });
  if (square && !isBare) {
    const text = `${spec.names.columnLabel(square[1])}`;
    marks.push({
      x,
      y,
      scale: scale * (text.length > 1 ? 1.1 : 1.35),
      text,
      fill: label,
      isCentred: true,
    });
  }
  if (sign === 'open') return marks;
  const mark = signMark(sign, x, y, scale);
  const faded =
    phase === 'ahead' && ({ stroke: 'faint', fill: 'fill' in mark ? 'faint' : undefined } as const);
  return [...marks, { ...mark, ...faded }];
}
