// The tabs that open the modes. Several modes may share a tab, and then pass input to each other.

import type { Message } from '../../locales/words.js';
import { doNothing, set, switchMode } from '../../store/actions.js';
import { startCommand } from '../../store/commands.js';
import { hasPanel, sliceOf } from '../../store/state.js';
import type { Mode, ModeView, View } from '../view.js';

export const tabTitle = ({ tab, title }: Mode): Message => tab ?? title;

export const modesInTab = ({ modes }: View, name: string): string[] =>
  Object.keys(modes).filter(
    (other) => tabTitle(modes[other] as Mode) === tabTitle(modes[name] as Mode),
  );

/** Returns the first mode of each tab. */
export const firstOfTabs = (view: View): string[] =>
  Object.keys(view.modes).filter((name) => modesInTab(view, name)[0] === name);

export function openTab(view: View, first: string): void {
  const { state, modes } = view;
  const candidates = modesInTab(view, first);
  const hasWork = (mode: string) => modes[mode]?.hasWork?.(sliceOf(state, mode));
  const wasVisited = (mode: string) => sliceOf(state, mode).wasVisited;
  if (candidates.includes(state.mode)) return;
  const name = candidates.find(hasWork) ?? candidates.find(wasVisited) ?? first;
  const { code } = modes[name] as Mode;
  const welcome = code.value && (code.value.welcome ?? doNothing);
  const download = startCommand({
    name: 'welcome',
    run: () => code.load(),
    isCurrent: ({ mode }) => mode === name,
    onDone: () => code.value?.welcome ?? doNothing,
  });
  view.dispatch(switchMode(name), welcome ?? download);
}

/** Like `giveToOther`, unless the user has chosen the current mode for whatever is pasted. */
export function passOn(view: View, give: (mode: ModeView) => void, keep: () => void): void {
  if (view.state.isModeChosen) keep();
  else giveToOther(view, give, keep);
}

/**
 * Opens the other mode of the current tab, and gives it some input. The current mode has to keep
 * the input if there is no other mode, or if the download fails.
 */
export async function giveToOther(
  view: View,
  give: (mode: ModeView) => void,
  keep: () => void,
): Promise<void> {
  const { state, modes } = view;
  const other = modesInTab(view, state.mode).find((name) => name !== state.mode);
  if (!other || !hasPanel(state, 'modes')) return keep();
  const { code } = modes[other] as Mode;
  if (!code.value) await code.load();
  if (!code.value) return keep();
  view.dispatch(switchMode(other));
  give(code.value);
}

/** The user chooses one of the current tab's modes, which then keeps whatever is pasted. */
export function chooseInTab(view: View, name: string): void {
  const { state, modes, mode, model } = view;
  if (name === state.mode) return;
  const choose = () => view.dispatch(switchMode(name), set({ isModeChosen: true }));
  const text = mode.doubtfulText?.(model) ?? '';
  const give = (other: ModeView) => {
    choose();
    other.onPaste?.(view, text);
  };
  if (text && !modes[name]?.hasWork?.(sliceOf(state, name))) giveToOther(view, give, choose);
  else choose();
}
