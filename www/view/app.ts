import { type CSSResult, html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { board } from './board.js';
import { caption } from './caption.js';
import { iconButton } from './icons.js';
import { cards, sizePicker } from './panels.js';
import base from './styles/base.css';
import controls from './styles/controls.css';
import layout from './styles/layout.css';
import panels from './styles/panels.css';
import progress from './styles/progress.css';
import * as text from './text.js';
import { transport } from './transport.js';
import type { Viewer } from './viewer.js';

export const styles: CSSResult = unsafeCSS(base + layout + controls + progress + panels);

export function app(viewer: Viewer): TemplateResult {
  const { notices, mode, player } = viewer;
  const side = cards(viewer);
  const hasHeader = viewer.options.panels.includes('size');
  const traits = {
    dark: viewer.isDark,
    'with-header': hasHeader,
    'with-cards': side.length > 0,
    'with-long-caption': mode.total === 0 || !mode.countsUnasked,
    'with-notice': notices.length > 0,
  };
  const classes = Object.entries(traits).flatMap(([name, holds]) => (holds ? name : []));
  // tabindex: a click anywhere inside keeps the keys working.
  return html`<div class="app ${classes.join(' ')}" tabindex="-1">
    ${hasHeader ? html`<div class="header"><slot name="heading"></slot>${sizePicker(viewer)}</div>` : nothing}
    <div class="body">
      ${board(viewer)}
      <div class="controls">${caption(viewer)}${transport(viewer)}</div>
      <div class="side">${notices.length > 0 ? notice(viewer, notices) : nothing}${side}</div>
    </div>
    <p class="spoken" role="status">${player.isPlaying ? '' : text.position(mode)}</p>
  </div>`;
}

function notice(viewer: Viewer, notices: string[]): TemplateResult {
  return html`<div class="notice">
    <div role="alert">${notices.map((line) => html`<p>${line}</p>`)}</div>
    ${iconButton('close', text.label.dismiss, () => viewer.dismissNotices())}
  </div>`;
}

export function cannotRun(): TemplateResult {
  return html`<div class="app"><div class="notice"><div role="alert">${text.noWasm}</div></div></div>`;
}
