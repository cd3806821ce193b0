import { html } from 'lit';
import { message } from '../../locales/words.js';
import { isCollapsed } from '../../store/disclosure.js';
import { hasPanel } from '../../store/state.js';
import listingStyles from '../../ui/controls/listing.css';
import movesStyles from '../../ui/controls/moves.css';
import resultStyles from '../../ui/controls/result.css';
import { unstressed } from '../../ui/controls/rich-text.js';
import { transportKeys } from '../../ui/controls/transport.js';
import treeStyles from '../../ui/controls/tree.css';
import { treeCard } from '../../ui/controls/tree.js';
import type { Card, ModeView, View } from '../../ui/view.js';
import { welcome } from './actions.js';
import callsStyles from './calls.css';
import { callsCard } from './calls.js';
import { codeCard } from './code.js';
import { oriented } from './columns.js';
import comparisonStyles from './comparison.css';
import { comparisonCard } from './comparison.js';
import { bar, caption, hasLongSentences, notes, position } from './controls.js';
import type { SearchModel, StepPanel } from './model.js';
import { pointAt, tapOn } from './pointing.js';
import {
  guess,
  PREDICTION_KEYS,
  predictionBar,
  predictionCaption,
  predictionSentence,
  rule,
  standing,
} from './prediction-view.js';
import styles from './search.css';
import { narrate, sentence } from './sentence.js';
import { toolbar } from './tools.js';
import { searchTree } from './tree.js';
import variablesStyles from './variables.css';
import { variablesCard } from './variables.js';
import worksheetStyles from './worksheet.css';
import { worksheet } from './worksheet.js';

/** In em. From this width up, the call stack goes beside the code. */
const PAIR_WIDTH = 40;

/** Each function returns a card's height and template, given the available width. */
const STEP_CARDS = {
  code: () => ({ height: 14, render: codeCard }),
  variables: (width: number) => ({ height: width < 42 ? 11 : 7, render: variablesCard }),
  calls: () => ({ height: 10.5, render: callsCard }),
  tree: () => ({
    height: 10.5,
    render: (view: View<SearchModel>) => treeCard(view, searchTree(view)),
  }),
};

const COMPARISON: Card<SearchModel> = {
  name: 'compare',
  title: message('panel-compare'),
  height: 0,
  render: comparisonCard,
};

const codeAndCalls = (view: View<SearchModel>) =>
  html`<div class="pair">${codeCard(view)}${callsCard(view)}</div>`;

function stepCards(panels: StepPanel[], width: number): Card<SearchModel>[] {
  const isPaired = width >= PAIR_WIDTH && panels.includes('code') && panels.includes('calls');
  return panels
    .filter((name) => !(isPaired && name === 'calls'))
    .map((name) => ({
      name,
      title: message(`panel-${name}`),
      ...STEP_CARDS[name](width),
      ...(isPaired && name === 'code' && { render: codeAndCalls }),
    }));
}

export const view: ModeView<SearchModel> = {
  styles: [
    movesStyles,
    treeStyles,
    listingStyles,
    resultStyles,
    styles,
    callsStyles,
    variablesStyles,
    comparisonStyles,
    worksheetStyles,
  ],
  disclosure: message('more-options'),
  welcome,
  keyHelp: ({ prediction }) => (prediction ? PREDICTION_KEYS : transportKeys('search')),
  arrowsChooseSquares: ({ prediction }) => prediction !== undefined,
  lead: ({ model }) => model.prediction && rule,
  caption: (view) =>
    view.model.prediction ? predictionCaption(view, view.model.prediction) : caption(view),
  bar: (view) => (view.model.prediction ? predictionBar(view, view.model.prediction) : bar(view)),
  sheet: ({ model: { prediction } }) =>
    prediction && (prediction.canAnswer || prediction.moves > 0)
      ? { name: message('worksheet-print'), render: worksheet }
      : undefined,
  exporting: { narrate, tree: searchTree },
  sharing: {
    asChallenge: ({ slice, prediction }) =>
      prediction && { ...slice, playhead: { step: prediction.exercise.steps[0] ?? 0 } },
  },
  pointAt: (view, square) =>
    pointAt(view, square && { square: oriented(view.model.slice, square) }),
  tap(view, tapped) {
    const square = oriented(view.model.slice, tapped);
    return view.model.prediction ? guess(view, square) : tapOn(view, { square });
  },

  onKey(view, { key, ctrlKey, metaKey, altKey, repeat }) {
    const isBacktrack = /^(b|B|Backspace)$/.test(key) && !(ctrlKey || metaKey || altKey);
    if (!view.model.prediction || !isBacktrack) return false;
    if (!repeat) guess(view);
    return true;
  },

  cards({ state, model: { stepPanels, races, prediction } }) {
    const { width = 0 } = state.panelSpace ?? {};
    const steps = stepCards(stepPanels, width);
    const tools = { name: 'tools', title: message('search-tools') };
    if (isCollapsed(state)) return steps;
    const hasTools = hasPanel(state, 'tools');
    const hasComparison = hasPanel(state, 'compare') && !prediction;
    // The comparison needs the whole column, so a button in the toolbar swaps it for the rest.
    const height = !hasTools ? 2.5 : width < 44 && !prediction ? 8.5 : 4.2;
    return [
      ...(hasTools || (hasComparison && steps.length > 0)
        ? [{ ...tools, height, render: toolbar, staysVisible: true }]
        : []),
      ...(races ? [COMPARISON] : steps),
    ];
  },

  isReplying: ({ prediction, walk }) => Boolean(prediction?.exercise.latest || walk?.index),

  // Several notes take a line of their own.
  hasLongCaption: (model) =>
    !model.prediction && (notes(model).length > 1 || hasLongSentences(model)),

  spoken(view) {
    const { model, say, state, words } = view;
    const { prediction, names } = model;
    if (model.busy) return say(...model.busy.title);
    if (!prediction)
      return unstressed(
        say('search-spoken', { position: position(view), sentence: sentence(model) }),
      );
    const [move] = standing(prediction);
    const news = message('search-spoken', {
      position: move,
      sentence: predictionSentence(view, prediction),
    });
    const cursor =
      state.cursor &&
      message('predict-cursor', { square: names.square(oriented(model.slice, state.cursor)) });
    return unstressed(words.sentences(cursor ? [cursor, news] : [news]));
  },

  explainMiss: ({ transport: { end, first, last } }, step) =>
    end !== undefined && step > end
      ? message('search-missed', { step, last: end })
      : message('search-outside-loop', { step, first, last }),
};
