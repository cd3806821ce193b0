import { isEmptyBoard } from '../../core/puzzle.js';
import { hasPanel } from '../../core/state.js';
import { message } from '../../locales/words.js';
import { unstressed } from '../../ui/rich-text.js';
import { transportKeys } from '../../ui/transport.js';
import type { Card, ModeView } from '../../ui/view.js';
import { codeCard } from './code.js';
import comparisonStyles from './comparison.css';
import { comparisonCard } from './comparison.js';
import { bar, caption, position } from './controls.js';
import type { SearchModel } from './model.js';
import { pointAt, tapOn } from './pointing.js';
import styles from './search.css';
import { sentence } from './sentence.js';
import { toolbar, toolsCard } from './tools.js';
import treeStyles from './tree.css';
import { treeCard } from './tree.js';
import variablesStyles from './variables.css';
import { variablesCard } from './variables.js';

/** By the width of their room. */
const STEP_CARDS = {
  code: () => ({ height: 16.5, render: codeCard }),
  variables: (width: number) => ({ height: width < 42 ? 11 : 7.5, render: variablesCard }),
  tree: () => ({ height: 10.5, render: treeCard }),
};

const COMPARISON: Card<SearchModel> = {
  name: 'compare',
  title: message('panel-compare'),
  height: 24,
  word: 'compare',
  render: comparisonCard,
};

export const view: ModeView<SearchModel> = {
  title: message('mode-search'),
  styles: [styles, variablesStyles, treeStyles, comparisonStyles],
  keyHelp: transportKeys('search'),
  caption,
  bar,
  pointAt: (view, square) => pointAt(view, square && { square }),
  tap: (view, square) => tapOn(view, { square }),

  cards({ state, model: { stepPanels, races } }) {
    const { width = 0, isBeside } = state.room ?? {};
    const steps = stepPanels.map((name) => ({
      name,
      title: message(`panel-${name}`),
      ...STEP_CARDS[name](width),
    }));
    const tools = { name: 'tools', title: message('search-tools') };
    if (!isBeside) {
      const cards = [
        ...steps,
        COMPARISON,
        { ...tools, height: width < 36 ? 7.5 : 4, render: toolsCard },
      ];
      return cards.filter(
        (card) => steps.some((step) => step === card) || hasPanel(state, card.name),
      );
    }
    // The comparison needs the whole column, so a button in the toolbar swaps it for the rest.
    const hasToolbar = hasPanel(state, 'tools') || (hasPanel(state, 'compare') && steps.length > 0);
    return [
      ...(hasToolbar ? [{ ...tools, height: width < 44 ? 5.5 : 2.5, render: toolbar }] : []),
      ...(races ? [{ ...COMPARISON, height: 0 }] : steps),
    ];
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
