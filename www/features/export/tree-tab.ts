// The Export dialog's search tree.

import { html, type TemplateResult } from 'lit';
import { tickBox } from '../../ui/controls/buttons.js';
import type { Tree, TreeNode } from '../../ui/controls/tree-source.js';
import type { View } from '../../ui/view.js';
import { choose } from './choices.js';
import { drawingAsLatex, drawingAsSvg, drawingPreview } from './figures/drawing.js';
import { drawTree } from './figures/tree.js';
import { exportField } from './spec.js';
import { vectorDownloads } from './vector-buttons.js';

const WRITERS = { svg: drawingAsSvg, latex: drawingAsLatex };

export function treeExport(view: View, tree: Tree<TreeNode>, name: string): TemplateResult {
  const { state, model, say } = view;
  const { marksStep = model.player?.step !== 0 } = exportField.get(state);
  const drawing = drawTree(tree, marksStep, view.words);
  const mark = (marksStep: boolean) => view.dispatch(choose({ marksStep }));
  const extent = tree.goTo ? 'figure-tree-whole' : 'figure-tree-so-far';
  const about = drawing.isWhole ? extent : 'figure-tree-folded';
  return html`<section aria-label=${say('tree')}>
    <div class="switches">${tickBox(say('figure-mark-step'), marksStep, mark)}</div>
    <div class="proof">${drawingPreview(drawing, say('tree'))}</div>
    <p class="hint">${model.busy ? say('export-busy') : say(about, { by: tree.names.by })}</p>
    ${vectorDownloads(view, `${name}-tree`, model.busy ? undefined : (format) => WRITERS[format](drawing))}
  </section>`;
}
