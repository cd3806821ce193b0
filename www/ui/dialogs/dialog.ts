import { html, nothing, type TemplateResult } from 'lit';
import { set } from '../../core/actions.js';
import type { DialogName } from '../../core/state.js';
import { commandMenu } from '../commands.js';
import { afterRender } from '../directives.js';
import { iconButton } from '../icons.js';
import { keyList } from '../keys.js';
import type { Optional, View } from '../view.js';
import { exportDialog } from './export.js';
import { languageDialog } from './language.js';
import { lessonsDialog } from './lessons.js';
import { shareDialog } from './share.js';

const CONTENTS: Record<DialogName, (view: View) => Optional> = {
  export: exportDialog,
  share: shareDialog,
  keys: keyList,
  more: commandMenu,
  lessons: lessonsDialog,
  language: languageDialog,
};

/** The elements whose dialog has a mouse button or a finger down on its backdrop. */
const pressedOutside = new WeakSet<View>();

/** The one modal dialog. It stays in the tree, because only `close` gives the focus back. */
export function dialog(view: View): TemplateResult {
  const name = view.state.dialog;
  const close = () => view.dispatch(set({ dialog: undefined }));
  const follow = (element: HTMLDialogElement) => {
    if (!name) element.close();
    else if (element.isConnected && !element.open) element.showModal();
    // It has taken the place of the menu, and so of the button that had the focus.
    else element.querySelector('button')?.focus();
  };
  const onClose = ({ target }: Event) => (target as HTMLDialogElement).open || close();
  // Not a selection that ends out there, nor the second half of the double click that opened it.
  const onPress = ({ target, currentTarget, detail }: MouseEvent) => {
    if (target === currentTarget && detail < 2) pressedOutside.add(view);
    else pressedOutside.delete(view);
  };
  const onClick = ({ target, currentTarget }: Event) =>
    pressedOutside.delete(view) && target === currentTarget && close();
  const content = (name: DialogName) => html`<div class="dialog ${name}-dialog">
    <div class="title"><h2 id="title">${view.say(`dialog-${name}`)}</h2>${iconButton('close', view.say('dialog-close'), close)}</div>
    ${CONTENTS[name](view)}
  </div>`;
  return html`<dialog aria-labelledby=${name ? 'title' : nothing} ${afterRender([name], follow)} @close=${onClose} @mousedown=${onPress} @click=${onClick}>${name ? content(name) : nothing}</dialog>`;
}
