import { isEmptyBoard } from '../../core/puzzle.js';
import { isSameSquare } from '../../core/squares.js';
import { hasPanel } from '../../core/state.js';
import type { Square } from '../../engine/types.js';
import { message } from '../../locales/words.js';
import { taskLead } from '../../ui/task.js';
import { transportBar, transportKeys } from '../../ui/transport.js';
import type { Card, ModeView, View } from '../../ui/view.js';
import { caption, position } from './caption.js';
import { textCard, toolsCard } from './cards.js';
import galleryStyles from './gallery.css';
import { galleryCard } from './gallery.js';
import { imagesCard } from './images.js';
import { listFile } from './list-file.js';
import type { SolutionsModel } from './model.js';
import { sheet } from './sheet.js';
import styles from './solutions.css';
import { edit, toggleClue } from './state.js';

const SPEEDS = [0.5, 1, 2, 5, 10, 30];

function pointAt(view: View<SolutionsModel>, pointed: Square | undefined): void {
  if (!isSameSquare(pointed, view.model.slice.pointed)) view.dispatch(edit({ pointed }));
}

export const view: ModeView<SolutionsModel> = {
  title: message('mode-solutions'),
  styles: [styles, galleryStyles],
  sheetName: message('export-print-sheet'),
  keyHelp: () => transportKeys('solutions'),
  spoken: position,
  exports: listFile,
  pointAt,

  lead: taskLead,
  caption,

  bar: (view) =>
    transportBar(view, {
      transport: view.model.transport,
      unit: 'solutions',
      speeds: SPEEDS,
      position: position(view),
    }),

  cards({ state }) {
    const { width = 0 } = state.room ?? {};
    const cards: Card<SolutionsModel>[] = [
      {
        name: 'tools',
        title: message('solutions-tools'),
        height: width < 36 ? 6.5 : 5,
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
    return cards.filter(({ name }) => hasPanel(state, name));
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
    model.transport.current && hasPanel(state, 'gallery') ? sheet : undefined,

  tap(view, square) {
    pointAt(view, square);
    if (hasPanel(view.state, 'tools') && !view.state.isLocked) view.act(toggleClue(square));
  },
};
