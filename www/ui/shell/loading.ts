// What is shown in place of a mode or a dialog that has not been downloaded yet.

import type { TemplateResult } from 'lit';
import { html, nothing } from 'lit';
import type { Lazy } from '../../engine/lazy.js';
import { button } from '../controls/buttons.js';
import type { Mode, ModeView, View } from '../view.js';

/** Shows a progress bar, or the cause of a failed download with a way to try again. */
export function downloadStatus(view: View, part: Lazy<unknown>): TemplateResult {
  const { say, downloads } = view;
  const failure = downloads.failureOf(part);
  if (!failure)
    return html`<div class="progress download"><progress aria-label=${say('downloading')}></progress></div>`;
  // Only the page saves its state, so only the page offers to reload.
  const canReload = failure.isOutdated && view.isPage;
  return html`<div class="download" role="alert">
    <p class="error">${say(...failure.message)} ${canReload ? say('download-reload-hint') : nothing}</p>
    <div class="row others">
      ${canReload ? button(say('download-reload'), () => location.reload(), true, 'primary') : nothing}
      ${button(say('download-retry'), () => downloads.retry())}
    </div>
  </div>`;
}

export const PLACEHOLDER_MODE: ModeView = {
  styles: [],
  caption: (view) => downloadStatus(view, (view.modes[view.state.mode] as Mode).code),
  bar: () => html``,
  cards: () => [],
  spoken: () => '',
  keyHelp: () => [],
};
