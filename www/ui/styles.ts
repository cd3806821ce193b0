import { type CSSResult, unsafeCSS } from 'lit';
import base from './styles/base.css';
import controls from './styles/controls.css';
import dialogs from './styles/dialogs.css';
import layout from './styles/layout.css';
import media from './styles/media.css';
import panels from './styles/panels.css';
import progress from './styles/progress.css';
import transport from './styles/transport.css';
import type { ModeView } from './view.js';

/** Later rules win: a mode's over the shared ones, and those for touch and print over all. */
export function styleSheet(modes: ModeView[]): CSSResult {
  const shared = [base, layout, controls, transport, progress, panels];
  return unsafeCSS([...shared, ...modes.flatMap(({ styles }) => styles), dialogs, media].join(''));
}
