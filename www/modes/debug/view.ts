import { html, nothing, type TemplateResult } from 'lit';
import { STEP_NUMBER } from '../../attributes/values.js';
import { sourceKind } from '../../engine/reader/source.js';
import { message } from '../../locales/words.js';
import { setSwitch } from '../../store/actions.js';
import { tickBox } from '../../ui/controls/buttons.js';
import { markedLine } from '../../ui/controls/listing.js';
import problemStyles from '../../ui/controls/problem.css';
import { around, SLOT, stressed, unstressed } from '../../ui/controls/rich-text.js';
import { stepBox, transportBar, transportKeys } from '../../ui/controls/transport.js';
import treeStyles from '../../ui/controls/tree.css';
import type { ModeView, View } from '../../ui/view.js';
import { cards } from './cards.js';
import { replayProgram, startRun, takeFiles, takeText } from './code.js';
import styles from './debug.css';
import { runTree } from './inspection.js';
import { type DebugModel, verdictWording } from './model.js';
import { run } from './public-run.js';
import { narrate, sentence } from './sentence.js';
import { toFault, verdictLead } from './verdict.js';

const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1e3];
/** With more marks than this, the slider would be too crowded to be useful. */
const MAX_MARKS = 10;

const numbered = ({ model, say }: View<DebugModel>, box: string | number): string =>
  model.replay ? say('search-caption-of', { box, total: model.transport.last }) : '';

function caption(view: View<DebugModel>): TemplateResult {
  const { model, say } = view;
  const { replay, transport, slice } = model;
  const isAlert =
    replay?.fault ||
    (replay?.snapshot.movement?.kind === 'placed' && replay.snapshot.movement.attacker);
  const hasLines = replay?.moves.steps.length && slice.result?.submission.language !== 'log';
  const setLines = (isOn: boolean) => view.dispatch(setSwitch('lines', isOn));
  const text = stressed(say(...sentence(model)));
  const stepField = replay
    ? around(numbered(view, SLOT), stepBox(view, transport, 'search', STEP_NUMBER))
    : nothing;
  // At the bug's step, the line that caused it matters more than the line that is running.
  const number = (replay?.fault && model.verdict?.fault?.line) || replay?.snapshot.line;
  const line = number ? `${number}: ${slice.program.split('\n', number).at(-1)?.trim()}` : '';
  const linesBox = () => tickBox(say('switch-lines'), slice.show.includes('lines'), setLines);
  const linesSwitch = hasLines ? html`<div class="switches">${linesBox()}</div>` : nothing;
  return html`<p class="sentence ${isAlert ? 'reject' : 'place'}-step"><span>${text}</span></p>
    ${replay && !model.isStale ? markedLine(view, line) : nothing}
    <div class="caption">
      <p class="position">${stepField}</p>
      ${linesSwitch}
      ${view.state.panelSpace?.isBeside ? toFault(view, 'to-fault') : nothing}
    </div>`;
}

function bar(view: View<DebugModel>): TemplateResult {
  const { transport, navigation, replay } = view.model;
  const marks = replay?.moves.solutionSteps ?? [];
  return transportBar(view, {
    transport,
    unit: 'search',
    subunit: replay && navigation === transport ? 'line' : 'move',
    speeds: SPEEDS,
    position: numbered(view, transport.step),
    marks: marks.length > MAX_MARKS ? [] : marks,
  });
}

export const view: ModeView<DebugModel> = {
  styles: [treeStyles, problemStyles, styles],
  keyHelp: () => [
    [[message('key-control'), message('key-enter')], message('debug-keys-run')],
    [[message('key-escape'), message('key-tab')], message('debug-keys-leave')],
    ...transportKeys('search').slice(0, -1),
  ],
  sharing: {
    hasFixedCards: true,
    warning: ({ slice }) => (slice.isPrivate ? message('check-private') : undefined),
  },
  run,
  isAwaitingInput: ({ slice }) => !slice.result && !slice.request,
  lead: () => verdictLead,
  caption,
  bar,
  cards,
  isReplying: ({ verdict }) => verdict !== undefined,
  onFiles: takeFiles,
  onPaste: takeText,
  onProgram: replayProgram,
  doubtfulText: ({ slice: { program, isPrivate } }) =>
    isPrivate || sourceKind(program) ? undefined : program,

  exporting: {
    narrate,
    tree(view) {
      const { replay } = view.model;
      return replay?.moves.placements ? runTree(view, replay) : undefined;
    },
  },

  onKey(view, { key, ctrlKey, metaKey }) {
    const isRun = key === 'Enter' && (ctrlKey || metaKey);
    if (isRun) startRun(view);
    return isRun;
  },

  spoken(view) {
    const { model, say, words } = view;
    const { busy, verdict, replay, transport } = model;
    const failure = model.slice.failure ?? model.missing;
    if (failure) return say(...failure);
    if (busy) return say('debug-starting');
    if (!verdict || model.isStale) return '';
    const step = message('search-spoken', {
      position: numbered(view, transport.step),
      sentence: sentence(model),
    });
    // Announce the verdict only on the step that a finished run jumps to.
    const { headline, detail } = verdictWording(model, verdict);
    const isAtRest = transport.step === (verdict.fault?.step ?? 0);
    return unstressed(
      words.sentences([
        ...(isAtRest ? [...headline, ...detail] : []),
        replay ? step : sentence(model),
      ]),
    );
  },

  explainMiss: ({ transport }, step) => message('debug-missed', { step, last: transport.last }),
};
