import { type HierarchyPointNode, hierarchy, tree } from 'd3-hierarchy';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { chessFile } from '../../engine/board.js';
import { treeAt } from '../../engine/lesson.js';
import type { TreeNode } from '../../engine/wasm.js';
import { Gauge } from '../gauge.js';
import type { SearchScreen } from './screen.js';
import * as text from './text.js';

// Lengths are in sixteenths of an em, so that the tree grows with the text around it.
const UNITS_PER_EM = 16;
const LEAF_WIDTH = 19;
const LEVEL_HEIGHT = 23;
/** On a board small enough for its whole tree, it is worth a squeeze to fit every level. */
const SQUEEZE = { n: 5, levelHeight: 17 };
const TALLEST_LEVEL = 150;
const LABEL_WIDTH = 52;
const LARGEST_RADIUS = 17;
/** In a smaller node a number could not be read. */
const LEAST_NUMBERED_RADIUS = 6;

/** Around a node of radius 1. */
const SIGNS = {
  rejected: 'M-.35-.35l.7.7m0-.7l-.7.7',
  more: 'M-.55 0h0M0 0h0M.55 0h0',
  deadEnd: 'M0 1v.4m-.65 0h1.3',
  folded: 'M0 1l.5.6h-1z',
  fruitful: 'M0 1l.6.42L0 1.84l-.6-.42z',
  solution: 'M0 .85l.2.47.5.04-.38.33.12.5L0 1.93l-.44.26.12-.5-.38-.33.5-.04z',
};

type Placed = HierarchyPointNode<TreeNode>;

/** The search tree, as much of it as the card has room for. */
export class TreeCard {
  readonly gauge: Gauge;

  constructor(onResize: () => void) {
    this.gauge = new Gauge('.plot', onResize);
  }

  get #size(): { width: number; height: number } {
    const { width, height, em } = this.gauge;
    return { width: (width * UNITS_PER_EM) / em, height: (height * UNITS_PER_EM) / em };
  }

  render(screen: SearchScreen): TemplateResult {
    const key = ([sign, meaning]: [string, string]) =>
      html`<span><svg viewBox="-.8 .8 1.6 1.4" aria-hidden="true"><path class="sign-${sign}" d=${SIGNS[sign as keyof typeof SIGNS]}/></svg>${meaning}</span>`;
    return html`<section class="tree">
      <header><h2>${text.label.tree}</h2><p class="legend">${Object.entries(text.legend).map(key)}</p></header>
      <div class="plot">${this.#size.width > 2 * LABEL_WIDTH ? this.#plot(screen) : nothing}</div>
    </section>`;
  }

  #plot(screen: SearchScreen): TemplateResult {
    const { mode, viewer } = screen;
    const { width, height } = this.#size;
    const across = width - LABEL_WIDTH;
    const { n } = mode.place;
    const fitting = Math.max(Math.floor(height / LEVEL_HEIGHT) - 1, 2);
    const levels =
      n <= SQUEEZE.n && height / (n + 1) >= SQUEEZE.levelHeight ? n : Math.min(fitting, n);
    const top = treeAt(mode.place, across / LEAF_WIDTH, levels);
    const gap = Math.min(height / (levels + 1.2), TALLEST_LEVEL);
    const { nodes, spacing } = layOut(top, across, gap);
    const radius = Math.min(0.46 * spacing, 0.34 * gap, LARGEST_RADIUS);

    const label = (_: unknown, level: number) => {
      const depth = top.key.length + level;
      return depth > 0
        ? svg`<text class="level" x=${-LABEL_WIDTH} y=${level * gap}>${text.level(mode, viewer.options.labels, depth)}</text>`
        : nothing;
    };
    return html`<svg viewBox="${-LABEL_WIDTH} ${-radius - 3} ${width} ${height}" role="img" aria-label=${text.label.tree}>
      ${Array.from({ length: levels + 1 }, label)}
      ${top.square ? svg`<path class="edges onPath" d="M${nodes[0]?.x} 0v${-radius - 5}"/>` : nothing}
      ${(['ahead', 'done', 'onPath'] as const).map((phase) => svg`<path class="edges ${phase}" d=${edges(nodes, phase)}/>`)}
      ${nodes.map((placed) => node(screen, placed, radius))}
    </svg>`;
  }
}

/** The nodes in their places, and the distance between two queens side by side. */
function layOut(top: TreeNode, width: number, gap: number): { nodes: Placed[]; spacing: number } {
  const breadth = ({ data }: Placed) => (data.outcome === 'rejected' ? 0.25 : 0.5);
  const layout = tree<TreeNode>()
    .nodeSize([1, gap])
    .separation((a, b) => breadth(a) + breadth(b) + (a.parent === b.parent ? 0 : 0.2));
  const nodes = layout(hierarchy(top)).descendants();
  const places = nodes.map(({ x }) => x);
  const [left, right] = [Math.min(...places), Math.max(...places)];
  const spacing = Math.min(width / (right - left + 1.2), 3 * gap);
  for (const placed of nodes) placed.x = width / 2 + (placed.x - (left + right) / 2) * spacing;
  return { nodes, spacing };
}

function edges(nodes: Placed[], phase: TreeNode['phase']): string {
  const edge = ({ x, y, parent, data }: Placed) => {
    if (!parent || data.phase !== phase) return '';
    const middle = (parent.y + y) / 2;
    return `M${parent.x} ${parent.y}C${parent.x} ${middle} ${x} ${middle - (y - middle) / 2} ${x} ${y}`;
  };
  return nodes.map(edge).join('');
}

function node(
  { mode, viewer }: SearchScreen,
  { x, y, data }: Placed,
  radius: number,
): TemplateResult {
  const { key, square, outcome, phase, isCurrent, solutions } = data;
  const { labels } = viewer.options;
  const sign = outcome === 'folded' && solutions ? 'fruitful' : outcome;
  const isNumbered =
    square && radius >= LEAST_NUMBERED_RADIUS && outcome !== 'rejected' && outcome !== 'more';
  const column = isNumbered ? (labels === 'chess' ? chessFile(square[1]) : square[1]) : '';
  return svg`<g class="node ${phase} is-${outcome}" aria-current=${isCurrent}
    transform="translate(${x} ${y}) scale(${radius})" @click=${() => viewer.act(() => mode.jump(key))}>
    <title>${text.node(mode.place.n, labels, data)}</title>
    <circle r="1"/><text transform="scale(.1)">${column}</text>
    <path class="sign-${sign}" d=${sign === 'open' ? '' : SIGNS[sign]}/>
  </g>`;
}
