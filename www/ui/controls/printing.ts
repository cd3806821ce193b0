import { set } from '../../store/actions.js';
import type { State } from '../../store/state.js';
import type { View } from '../view.js';

/** The page is paused while it prints, and Lit cannot prepare a new template then. */
export async function printPaper(view: View, printTarget: State['printTarget']): Promise<void> {
  view.dispatch(set({ printTarget }));
  await view.host.updateComplete;
  print();
}
