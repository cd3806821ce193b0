import { type CSSResult, unsafeCSS } from 'lit';
import base from './styles/base.css';
import controls from './styles/controls.css';
import deck from './styles/deck.css';
import dialogs from './styles/dialogs.css';
import header from './styles/header.css';
import language from './styles/language.css';
import layout from './styles/layout.css';
import lesson from './styles/lesson.css';
import listing from './styles/listing.css';
import media from './styles/media.css';
import panels from './styles/panels.css';
import problem from './styles/problem.css';
import progress from './styles/progress.css';
import thumbnail from './styles/thumbnail.css';
import transport from './styles/transport.css';
import tree from './styles/tree.css';
import wideBoard from './styles/wide-board.css';
import type { ModeView } from './view.js';

/** Later rules win: a mode's over the shared ones, and those for touch and print over all. */
export function styleSheet(modes: ModeView[]): CSSResult {
  const shared = [base, controls, header, transport, progress, panels, deck, tree, layout];
  const parts = [listing, problem, thumbnail, wideBoard, lesson];
  return unsafeCSS(
    [...shared, ...parts, ...modes.flatMap(({ styles }) => styles), dialogs, language, media].join(
      '',
    ),
  );
}
