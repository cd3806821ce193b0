// Draws as much of a search tree as fits in its card.

import { type HierarchyPointNode, hierarchy, tree } from 'd3-hierarchy';
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Names } from '../../engine/names.js';
import { type Message, message } from '../../locales/words.js';
import { editor } from '../../store/actions.js';
import { type Slice, sliceOf } from '../../store/state.js';
import type { View } from '../view.js';
import { onResize } from './directives.js';
import type { Tree, TreeNode } from './tree-source.js';

// Lengths are in sixteenths of an em, so that the tree grows with the text around it.
const UNITS_PER_EM = 16;
const LEAF_WIDTH = 19;
const LEVEL_HEIGHT = 23;
/** A tree with at most this many levels may use a smaller level height to show all of them. */
const SQUEEZE = { levels: 5, levelHeight: 17 };
const MAX_LEVEL_HEIGHT = 150;
const LABEL_WIDTH = 52;
const MAX_RADIUS = 17;
/** In a smaller node a number could not be read. */
const MIN_NUMBERED_RADIUS = 5.5;
/** The current node stands out even where the others are tiny. */
const MIN_MARKED_RADIUS = 7;

/** SVG paths for the symbols on a node of radius 1. */
export const SIGNS = {
  rejected: 'M-.35-.35l.7.7m0-.7l-.7.7',
  more: 'M-.55 0h0M0 0h0M.55 0h0',
  deadEnd: 'M0 1v.4m-.65 0h1.3',
  folded: 'M0 1l.5.6h-1z',
  fruitful: 'M0 1l.6.42L0 1.84l-.6-.42z',
  solution: 'M0 .85l.2.47.5.04-.38.33.12.5L0 1.93l-.44.26.12-.5-.38-.33.5-.04z',
};

export const LEGEND = ['deadEnd', 'solution', 'fruitful', 'folded'] as const;

export type Placed = HierarchyPointNode<TreeNode>;

export function treeCard<N extends TreeNode>(view: View, spec: Tree<N>): TemplateResult {
  const { say, state } = view;
  const room = sliceOf(state).plot;
  const { width = 0, height = 0 } = room ?? {};
  const key = (sign: (typeof LEGEND)[number]) =>
    html`<span><svg viewBox="-.8 .8 1.6 1.4" aria-hidden="true"><path class="sign-${sign}"
      d=${SIGNS[sign]}/></svg>${say(`tree-legend-${sign}`)}</span>`;
  const measure = onResize(({ width, height, em }) => {
    const scale = UNITS_PER_EM / em;
    const plot = { width: width * scale, height: height * scale };
    view.dispatch(editor<Slice>(state.mode)({ plot }));
  }, room === undefined);
  return html`<section class="tree ${spec.goTo ? '' : 'fixed'}">
    <header><h2>${say('tree')}</h2><p class="legend">${LEGEND.map(key)}</p></header>
    <div class="plot" ${measure}>${width > 2 * LABEL_WIDTH ? plot(view, spec, width, height) : nothing}</div>
  </section>`;
}

function plot(view: View, spec: Tree<TreeNode>, width: number, height: number): TemplateResult {
  const depths = Math.max(spec.height, 1);
  const across = width - LABEL_WIDTH;
  const fitting = Math.max(Math.floor(height / LEVEL_HEIGHT) - 1, 2);
  const levels =
    depths <= SQUEEZE.levels && height / (depths + 1) >= SQUEEZE.levelHeight
      ? depths
      : Math.min(fitting, depths);
  const { top, depth } = spec.window({ leaves: Math.floor(across / LEAF_WIDTH), levels });
  const gap = Math.min(height / (levels + 1.2), MAX_LEVEL_HEIGHT);
  const { nodes, spacing } = layOut(top, across, gap);
  const radius = Math.min(0.46 * spacing, 0.34 * gap, MAX_RADIUS);

  const label = (_: unknown, level: number) => {
    const name = spec.levelName(depth + level);
    return (
      name &&
      svg`<text class="level" x=${-LABEL_WIDTH} y=${level * gap}>${view.say(...name)}</text>`
    );
  };
  const edgePaths = (['ahead', 'done', 'onPath'] as const).map(
    (phase) => svg`<path class="edges ${phase}" d=${edges(nodes, phase)}/>`,
  );
  return html`<svg viewBox="${-LABEL_WIDTH} ${-radius - 3} ${width} ${height}" role="img"
    aria-label=${view.say('tree')}>
    ${Array.from({ length: levels + 1 }, label)}
    ${top.square ? svg`<path class="edges onPath" d="M${nodes[0]?.x} 0v${-radius - 5}"/>` : nothing}
    ${edgePaths}
    ${nodes.map((placed) => node(view, spec, placed, radius))}
  </svg>`;
}

/** Returns the positioned nodes, and the distance between two adjacent queen nodes. */
export function layOut(
  top: TreeNode,
  width: number,
  gap: number,
): { nodes: Placed[]; spacing: number } {
  const root = hierarchy(top);
  // Rejected nodes are narrow when all are shown. If only the current one is, it gets full width.
  const isWhole = root.leaves().some(({ data }) => data.outcome === 'rejected' && !data.isCurrent);
  const breadth = ({ data }: Placed) => (data.outcome === 'rejected' && isWhole ? 0.22 : 0.5);
  const layout = tree<TreeNode>()
    .nodeSize([1, gap])
    .separation((a, b) => breadth(a) + breadth(b) + (a.parent === b.parent ? 0 : 0.2));
  const nodes = layout(root).descendants();
  const places = nodes.map(({ x }) => x);
  const [left, right] = [Math.min(...places), Math.max(...places)];
  const spacing = Math.min(width / (right - left + 1.2), 3 * gap);
  for (const placed of nodes) placed.x = width / 2 + (placed.x - (left + right) / 2) * spacing;
  return { nodes, spacing };
}

export function edges(nodes: Placed[], phase: TreeNode['phase']): string {
  const edge = ({ x, y, parent, data }: Placed) => {
    if (!parent || data.phase !== phase) return '';
    const middle = (parent.y + y) / 2;
    return `M${parent.x} ${parent.y}C${parent.x} ${middle} ${x} ${middle - (y - middle) / 2} ${x} ${y}`;
  };
  return nodes.map(edge).join('');
}

export const signOf = ({ outcome, solutions }: TreeNode): keyof typeof SIGNS | 'open' =>
  outcome === 'folded' && solutions ? 'fruitful' : outcome;

function title(names: Names, { square, outcome, solutions }: TreeNode): Message {
  if (!square) return message('tree-root');
  return (outcome === 'open' || outcome === 'folded') && solutions !== undefined
    ? message('tree-node-counted', { square: names.square(square), count: solutions })
    : message('tree-node', { square: names.square(square), outcome });
}

function node(
  view: View,
  spec: Tree<TreeNode>,
  { x, y, data }: Placed,
  radius: number,
): TemplateResult {
  const { square, outcome, phase } = data;
  const [isCurrent, isLit] = [spec.isCurrent?.(data) ?? data.isCurrent, spec.isLit?.(data)];
  const sign = signOf(data);
  const isNumbered =
    square && radius >= MIN_NUMBERED_RADIUS && outcome !== 'rejected' && outcome !== 'more';
  const column = isNumbered ? spec.names.columnLabel(square[1]) : '';
  const scale = isCurrent || isLit ? Math.max(radius, MIN_MARKED_RADIUS) : radius;
  return svg`<g class="node ${phase} is-${outcome} ${isLit ? 'lit' : ''}" aria-current=${isCurrent}
    transform="translate(${x} ${y}) scale(${scale})" @click=${() => spec.goTo?.(data)}
    @mouseenter=${() => spec.onHover?.(data, true)} @mouseleave=${() => spec.onHover?.(data, false)}>
    <title>${spec.goTo ? view.say(...title(spec.names, data)) : ''}</title>
    <circle r="1"/><text transform="scale(.1)">${column}</text>
    <path class="sign-${sign}" d=${sign === 'open' ? '' : SIGNS[sign]}/>
  </g>`;
}
