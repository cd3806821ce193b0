import { html, nothing, type TemplateResult } from 'lit';
import { tabs } from '../../ui/controls/buttons.js';
import type { View } from '../../ui/view.js';
import { boardExport } from './board-tab.js';
import { choose } from './choices.js';
import { extentOf } from './frames.js';
import { framesTab } from './frames-tab.js';
import type { ExportModel } from './model.js';
import type { Subject } from './spec.js';
import { exportField } from './spec.js';
import { treeExport } from './tree-tab.js';

export function exportDialog(view: View): TemplateResult {
  const { state, model, say } = view;
  const tree = view.mode.exporting?.tree?.(view);
  const subjects: Subject[] = ['board'];
  if (view.mode.exporting && extentOf(model)) subjects.push('animation', 'filmstrip');
  if (tree) subjects.push('tree');
  const subject = subjects.find((each) => each === exportField.get(state).subject) ?? 'board';
  const { n } = model.wide?.board ?? model.picture.board;
  const stem = `queens-${n}-${state.mode}`;
  const name = [stem, model.player?.step ?? []].flat().join('-');

  const content = () => {
    const { frameExport } = view.dialogModel as ExportModel;
    if (frameExport) return framesTab(view, frameExport, stem);
    return tree && subject === 'tree' ? treeExport(view, tree, name) : boardExport(view, name);
  };
  const show = (subject: Subject) => view.dispatch(choose({ subject }));
  const choice = tabs(
    say('figure-subjects'),
    subjects,
    (each) => say(`figure-${each}`),
    subject,
    show,
  );
  return html`${subjects.length > 1 ? choice : nothing}${content()}`;
}
