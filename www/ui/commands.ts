// What the header offers besides the mode and the size: as buttons, or on a phone in a menu.

import { html, type TemplateResult } from 'lit';
import { set } from '../core/actions.js';
import { type DialogName, hasPanel } from '../core/state.js';
import { type Icon, icon } from './icons.js';
import type { View } from './view.js';

interface Command {
  icon: Icon;
  name: string;
  run(): void;
}

export function commands(view: View): Command[] {
  const { state, say } = view;
  const opener = (dialog: DialogName): Command => ({
    icon: dialog,
    name: say(`dialog-${dialog}`),
    run: () => view.act(set({ dialog })),
  });
  const isOwnPage = view.sharer !== undefined;
  const isInLesson = state.lesson !== undefined;
  return [
    isOwnPage && (hasPanel(state, 'modes') || isInLesson) && opener('lessons'),
    (hasPanel(state, 'keys') || isInLesson) && !view.isTouch && opener('keys'),
    (hasPanel(state, 'export') || (isOwnPage && isInLesson)) && opener('export'),
    isOwnPage && opener('share'),
    isOwnPage && opener('language'),
    // An iPhone has none, nor has a frame that was not allowed it.
    view.host.ownerDocument.fullscreenEnabled === true && fullScreen(view),
  ].filter((command) => command !== false);
}

function fullScreen(view: View): Command {
  const { host, say } = view;
  const isOn = host.matches(':fullscreen');
  return {
    icon: isOn ? 'shrink' : 'grow',
    name: say(isOn ? 'full-screen-leave' : 'full-screen'),
    async run() {
      view.dispatch(set({ dialog: undefined }));
      await (isOn ? host.ownerDocument.exitFullscreen() : host.requestFullscreen());
      // Or else Space would press this button again, and not play.
      host.renderRoot.querySelector<HTMLElement>('.app')?.focus();
    },
  };
}

export function commandMenu(view: View): TemplateResult {
  const item = (command: Command) =>
    html`<button type="button" @click=${command.run}>${icon(command.icon)}${command.name}</button>`;
  return html`${commands(view).map(item)}`;
}
