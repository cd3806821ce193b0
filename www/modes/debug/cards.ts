// Chooses the cards to show, and which of them go beside the code.

import { html, nothing } from 'lit';
import { sourceKind } from '../../engine/reader/source.js';
import { message } from '../../locales/words.js';
import { treeCard } from '../../ui/controls/tree.js';
import type { Card, Optional, View } from '../../ui/view.js';
import { codeCard } from './code.js';
import { callsCard, outputCard, runTree, variablesCard } from './inspection.js';
import { loggingCard } from './logging.js';
import type { DebugModel, Replay } from './model.js';
import { settings, settingsCard } from './settings.js';
import { verdictCard } from './verdict.js';

// In em.
/** From this width up, the calls, the variables and the output go beside the code. */
const PAIR_WIDTH = 38;
const HEIGHTS = { program: 28, log: 16, ofRun: 9.5, verdict: 9, settings: 6, logging: 8 };

type DebugCard = Card<DebugModel>;

export function cards({ model, state }: View<DebugModel>): DebugCard[] {
  const { replay, verdict, language, slice } = model;
  const { width = 0, isBeside } = state.panelSpace ?? {};
  const ofRun = (
    name: 'variables' | 'calls' | 'output' | 'tree',
    isShown: unknown,
    render: (view: View<DebugModel>, replay: Replay) => Optional,
  ): DebugCard[] =>
    replay && isShown
      ? [
          {
            name,
            title: message(`panel-${name}`),
            height: HEIGHTS.ofRun,
            render: (view) => html`${render(view, replay)}`,
          },
        ]
      : [];
  const isProgram = slice.result?.submission.language !== 'log';
  const inspection = [
    ...ofRun('calls', isProgram, callsCard),
    ...ofRun('variables', isProgram, variablesCard),
    ...ofRun('output', replay?.summary.hasOutput, outputCard),
  ];
  const beside = width >= PAIR_WIDTH ? inspection.splice(0) : [];
  const needsLog = language === 'log' || sourceKind(slice.program) === 'other';
  const code: DebugCard = {
    name: 'code',
    title: message('panel-code'),
    height: needsLog ? HEIGHTS.log : HEIGHTS.program,
    render: (view) => {
      const besideCards = beside.map(({ render }) => render(view));
      return html`<div class="workbench">${isBeside ? settings(view) : nothing}
        <div class="pair">${codeCard(view)}<div class="inspection">${besideCards}</div></div></div>`;
    },
  };
  return [
    ...(verdict && !isBeside ? [VERDICT] : []),
    code,
    ...(verdict || isBeside ? [] : [SETTINGS]),
    ...inspection,
    ...ofRun('tree', replay?.moves.placements, (view, replay) =>
      treeCard(view, runTree(view, replay)),
    ),
    ...(needsLog ? [LOGGING] : []),
  ];
}

const VERDICT: DebugCard = {
  name: 'verdict',
  title: message('debug-verdict'),
  height: HEIGHTS.verdict,
  render: verdictCard,
  staysVisible: true,
};
const SETTINGS: DebugCard = {
  name: 'problem',
  title: message('problem-label'),
  height: HEIGHTS.settings,
  render: settingsCard,
};
const LOGGING: DebugCard = {
  name: 'logging',
  title: message('debug-logging'),
  height: HEIGHTS.logging,
  render: loggingCard,
};
