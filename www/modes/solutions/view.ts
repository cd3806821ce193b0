import type { Square } from '../../engine/types.js';
import { message } from '../../locales/words.js';
import { isCollapsed } from '../../store/disclosure.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { isSameSquare } from '../../store/squares.js';
import { hasPanel } from '../../store/state.js';
import { taskLead } from '../../ui/controls/task.js';
import { transportBar, transportKeys } from '../../ui/controls/transport.js';
import type { Card, ModeView, View } from '../../ui/view.js';
import { toggleClue, toolOf } from './actions.js';
import { caption, narrate, position } from './caption.js';
import { textCard, toolsCard } from './cards.js';
import galleryStyles from './gallery.css';
import { galleryCard } from './gallery.js';
import { imagesCard } from './images.js';
import type { SolutionsModel } from './model.js';
import { sheet } from './sheet.js';
import styles from './solutions.css';
import { edit } from './spec.js';

const SPEEDS = [0.5, 1, 2, 5, 10, 30];

function pointAt(view: View<SolutionsModel>, pointed: Square | undefined): void {
  if (!isSameSquare(pointed, view.model.slice.pointed)) view.dispatch(edit({ pointed }));
}

export const view: ModeView<SolutionsModel> = {
  styles: [styles, galleryStyles],
  keyHelp: () => transportKeys('solutions'),
  spoken: position,
  pointAt,

  disclosure: message('solutions-explore'),
  lead: taskLead,
  caption,

  bar: (view) =>
    transportBar(view, {
      transport: view.model.transport,
      unit: 'solutions',
      speeds: isCollapsed(view.state) ? [] : SPEEDS,
      position: position(view),
    }),

  cards({ state }) {
    const { width = 0 } = state.panelSpace ?? {};
    const cards: Card<SolutionsModel>[] = [
      {
        name: 'tools',
        title: message('solutions-tools'),
        height: width < 40 ? 7.5 : 5,
        render: toolsCard,
      },
      { name: 'gallery', title: message('panel-gallery'), height: 17, render: galleryCard },
      {
        name: 'images',
        title: message('panel-images'),
        height: width < 44 ? 18 : 11,
        render: imagesCard,
      },
      { name: 'text', title: message('panel-text'), height: 14, render: textCard },
    ];
    return cards.filter(
      ({ name }) => hasPanel(state, name) && (name === 'gallery' || !isCollapsed(state)),
    );
  },

  // Only for an empty board: pinning a queen must not resize the board under the pointer.
  hasLongCaption: ({ total, list }) =>
    (total === 0 && isEmptyBoard(list.puzzle)) || !list.countsUnasked,

  explainMiss({ list, total }, number) {
    const kind = isEmptyBoard(list.puzzle) ? 'board' : 'puzzle';
    return message('solutions-missed', {
      number,
      n: list.puzzle.n,
      total: total ?? list.publishedTotal ?? 0,
      list: list.isFundamental ? `${kind}-fundamental` : kind,
    });
  },

  sheet: ({ state, model }) =>
    model.transport.current && hasPanel(state, 'gallery')
      ? { name: message('export-print-sheet'), render: sheet }
      : undefined,

  exporting: {
    narrate,
    list: ({ list: { fileName, open, filter, isWhole, publishedTotal }, total }) => ({
      name: fileName,
      open,
      filter,
      isWhole,
      total: total ?? publishedTotal,
    }),
  },

  tap(view, square) {
    pointAt(view, square);
    const tool = toolOf(view.model.slice, view.state);
    if (tool !== 'lines') view.act(toggleClue(tool, square));
  },
};
