// The header's buttons for the features. On the site, the less important ones are in a menu.

import { html, nothing, type TemplateResult } from 'lit';
import type { Lazy } from '../../engine/lazy.js';
import { doNothing, set } from '../../store/actions.js';
import { button } from '../controls/buttons.js';
import { type Icon, icon, iconButton } from '../controls/icons.js';
import type { Feature, View } from '../view.js';

export const MENU_DIALOG = 'more';
const MAX_WITHOUT_MENU = 3;

interface Tool {
  icon: Icon;
  name: string;
  prominence?: Feature['prominence'];
  run(): void;
  /** The code that the tool will need. */
  code?: Lazy<unknown>;
}

function toolsOf(view: View): Tool[] {
  const offered = Object.entries(view.features).filter(([, { isOffered }]) => isOffered(view));
  const openers = offered.map(
    ([dialog, { icon, title, prominence, onOpen = doNothing, code }]) => ({
      icon,
      prominence,
      name: view.say(...title),
      run: () => view.act(set({ dialog }), onOpen),
      code,
    }),
  );
  // An iPhone has no full screen, and neither has a frame that was not given the permission.
  return view.host.ownerDocument.fullscreenEnabled ? [...openers, fullScreen(view)] : openers;
}

export function toolbar(view: View): TemplateResult {
  const tools = toolsOf(view);
  const openMenu = () => view.act(set({ dialog: MENU_DIALOG }));
  const prefetchAll = () => {
    for (const { code } of tools) code?.load();
  };
  const hasMenu = tools.length > MAX_WITHOUT_MENU;
  const toolButton = ({ icon, name, run, prominence }: Tool) =>
    prominence ? button(name, run, true, `named ${prominence}`) : iconButton(icon, name, run);
  return html`<div class="commands" @pointerenter=${prefetchAll} @focusin=${prefetchAll}>
    ${tools.filter(({ prominence }) => prominence || !hasMenu).map(toolButton)}
    ${hasMenu ? iconButton('more', view.say('dialog-more'), openMenu) : nothing}
  </div>`;
}

function fullScreen(view: View): Tool {
  const { host, say } = view;
  const isOn = host.matches(':fullscreen');
  return {
    icon: isOn ? 'shrink' : 'grow',
    name: say(isOn ? 'full-screen-leave' : 'full-screen'),
    async run() {
      view.dispatch(set({ dialog: undefined }));
      await (isOn ? host.ownerDocument.exitFullscreen() : host.requestFullscreen());
      // Move focus, or else Space would press this button again instead of starting playback.
      host.renderRoot.querySelector<HTMLElement>('.app')?.focus();
    },
  };
}

export function toolMenu(view: View): TemplateResult {
  const item = (tool: Tool) =>
    html`<button type="button" @click=${tool.run}>${icon(tool.icon)}${tool.name}</button>`;
  return html`${toolsOf(view).map(item)}`;
}
