import { isEmptyBoard } from '../../core/puzzle.js';
import { hasPanel } from '../../core/state.js';
import { message } from '../../locales/words.js';
import { unstressed } from '../../ui/rich-text.js';
import { transportKeys } from '../../ui/transport.js';
import type { ModeView } from '../../ui/view.js';
import { codeCard } from './code.js';
import comparisonStyles from './comparison.css';
import { comparisonCard } from './comparison.js';
import { controls, position, tools } from './controls.js';
import type { SearchModel } from './model.js';
import { pointAt, tapOn } from './pointing.js';
import styles from './search.css';
import { sentence } from './sentence.js';
import treeStyles from './tree.css';
import { treeCard } from './tree.js';
import variablesStyles from './variables.css';
import { variablesCard } from './variables.js';

const STEP_CARDS = { code: codeCard, variables: variablesCard, tree: treeCard };

export const view: ModeView<SearchModel> = {
  title: message('mode-search'),
  styles: [styles, variablesStyles, treeStyles, comparisonStyles],
  keyHelp: transportKeys('search'),
  controls,
  pointAt: (view, square) => pointAt(view, square && { square }),
  tap: (view, square) => tapOn(view, { square }),

  cards({ state, model: { stepPanels, races } }) {
    const hasTools =
      hasPanel(state, 'tools') || (hasPanel(state, 'compare') && stepPanels.length > 0);
    const cards = races ? [comparisonCard] : stepPanels.map((panel) => STEP_CARDS[panel]);
    return hasTools ? [tools, ...cards] : cards;
  },

  // The note about both takes a line of its own.
  hasLongCaption: ({ slice }) => slice.range !== undefined && !isEmptyBoard(slice.puzzle),

  spoken(view) {
    const { model, say } = view;
    if (model.busy) return say(...model.busy.title);
    return unstressed(
      say('search-spoken', { position: position(view), sentence: sentence(model) }),
    );
  },

  explainMiss: ({ transport: { end, first, last } }, step) =>
    end !== undefined && step > end
      ? message('search-missed', { step, last: end })
      : message('search-outside-loop', { step, first, last }),
};
