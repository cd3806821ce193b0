import { html, nothing } from 'lit';
import { isEmptyBoard } from '../../core/puzzle.js';
import { isSameSquare } from '../../core/squares.js';
import { hasPanel } from '../../core/state.js';
import type { Square } from '../../engine/types.js';
import { message } from '../../locales/words.js';
import { iconButton } from '../../ui/icons.js';
import { keysCard } from '../../ui/keys.js';
import { transportBar, transportKeys } from '../../ui/transport.js';
import type { Card, ModeView, View } from '../../ui/view.js';
import { caption, position } from './caption.js';
import { aboutCard, textCard, toolsCard } from './cards.js';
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

/** Any solution but the one on show, each as likely as the next. */
function randomButton(view: View<SolutionsModel>) {
  const { transport, list, total = 0 } = view.model;
  const ahead = () => Math.floor(Math.random() * (total - 1));
  const jump = () => view.act(transport.goTo(((transport.heading + ahead()) % total) + 1));
  return list.isCountable
    ? iconButton('random', view.say('solutions-random'), jump, total > 1)
    : nothing;
}

export const view: ModeView<SolutionsModel> = {
  title: message('mode-solutions'),
  styles: [styles, galleryStyles],
  keyHelp: transportKeys('solutions'),
  spoken: position,
  exports: listFile,
  pointAt,

  controls: (view) =>
    html`${caption(view)}${transportBar(view, {
      transport: view.model.transport,
      unit: 'solutions',
      speeds: SPEEDS,
      position: position(view),
      aroundSlider: (slider) => html`${slider}${randomButton(view)}`,
    })}`,

  cards({ state, model }) {
    const has = (panel: string) => hasPanel(state, panel);
    const cards: (Card<SolutionsModel> | false)[] = [
      // The tools' card takes in the task, and beside the gallery it names the main keys too.
      has('tools') ? toolsCard : has('about') && aboutCard,
      has('gallery') && galleryCard,
      model.images !== undefined && imagesCard,
      has('text') && textCard,
      has('keys') && !(has('gallery') && has('tools')) && keysCard,
    ];
    return cards.filter((card) => card !== false);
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
