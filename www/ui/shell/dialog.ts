import { html, nothing, type TemplateResult } from 'lit';
import { set } from '../../store/actions.js';
import { afterRender } from '../controls/directives.js';
import { iconButton } from '../controls/icons.js';
import type { Feature, FeatureCode, Optional, View } from '../view.js';
import { downloadStatus, PLACEHOLDER_MODE } from './loading.js';
import { toolMenu } from './toolbar.js';

function content(view: View, name: string, close: () => void): TemplateResult {
  const { say } = view;
  const feature = view.features[name];
  const title = feature ? say(...feature.title) : say('dialog-more');
  return html`<div class="dialog ${name}-dialog">
    <div class="title"><h2 id="title">${title}</h2>${iconButton('close', say('dialog-close'), close)}</div>
    ${feature ? featureContent(view, feature) : toolMenu(view)}
  </div>`;
}

function featureContent(view: View, { code }: Feature): Optional {
  // A dialog may read the mode's model, so it also waits for the mode.
  if (view.mode === PLACEHOLDER_MODE) return view.mode.caption(view);
  const isReady = code.value && (view.dialogModel || !code.value.derive);
  return isReady ? (code.value as FeatureCode).dialog(view) : downloadStatus(view, code);
}

/** The elements whose dialog has a mouse button or a finger down on its backdrop. */
const pressedOutside = new WeakSet<View>();

/** The single modal dialog. It stays in the DOM, because only `close()` restores focus. */
export function dialog(view: View): TemplateResult {
  const name = view.state.dialog;
  const close = () => view.dispatch(set({ dialog: undefined }));
  const follow = (element: HTMLDialogElement) => {
    if (!name) element.close();
    else if (element.isConnected && !element.open) element.showModal();
    // This dialog has replaced the menu, including the button that had focus.
    else element.querySelector('button')?.focus();
  };
  const onClose = ({ target }: Event) => (target as HTMLDialogElement).open || close();
  // A backdrop click closes the dialog, unless it ends a text selection or is the second half of
  // the double click that opened the dialog.
  const onPress = ({ target, currentTarget, detail }: MouseEvent) => {
    if (target === currentTarget && detail < 2) pressedOutside.add(view);
    else pressedOutside.delete(view);
  };
  const onClick = ({ target, currentTarget }: Event) =>
    pressedOutside.delete(view) && target === currentTarget && close();
  return html`<dialog aria-labelledby=${name ? 'title' : nothing} ${afterRender([name], follow)}
    @close=${onClose} @mousedown=${onPress} @click=${onClick}
    >${name ? content(view, name, close) : nothing}</dialog>`;
}
